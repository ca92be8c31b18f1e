/* Valid scenarios, drawn at random from the library, the vocabulary and the variants. */
#pragma once

#include "sim/base/arena.h"

#include <stdint.h>

const char *random_scenario(Arena *arena, uint64_t seed);
