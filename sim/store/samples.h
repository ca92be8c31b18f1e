/* One fight's figures, as /samples and exports give them. */
#pragma once

#include "sim/results/results.h"

/* In the metric's own unit. NaN where the point lacks the column, or the fight did not reach it. */
double sample_value(const Results *results, size_t point, uint64_t fight, int column);

/* The fight's outcome and length, for a game with a histogram. */
Bin sample_ending(const Results *results, size_t point, uint64_t fight);
