/* Compiled with AVX2, BMI and POPCNT, on x86-64 alone. */
#include "core/engines/unit.h"

bool play_with_avx2(const void *rules, Trial *trial, int64_t *row) { return play_day(rules, trial, row); }
