/* What must hold of any bytes that are given as a scenario. */
#pragma once

#include "sim/scenario/scenario.h"

#include <stddef.h>
#include <stdint.h>

/* A digest of the first few fights at the first few points, and at the last. */
uint64_t scenario_fingerprint(const Scenario *scenario);

/* They are refused with a message; or else they play, and so does the JSON and the YAML that they resolve to,
 * in just the same way. Aborts if not. Returns 0, as libFuzzer asks of a target. */
int fuzz_scenario(const uint8_t *bytes, size_t length);
