/* Fuzzing targets for the small languages inside a scenario. Each aborts on a finding. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* A figure with no names. */
int fuzz_dice(const uint8_t *bytes, size_t length);

/* A figure on the first line, and the values of the vars `a` and `b` on the next two. */
int fuzz_expression(const uint8_t *bytes, size_t length);

/* A `when`, `only`, `to`, `uses` or `until`. A sound one is also played. */
int fuzz_phrase(const uint8_t *bytes, size_t length);
