/* When a point has been played enough. */
#pragma once

#include "sim/results/results.h"

/* A precision is looked at only after whole blocks, in order, so that threads and pauses cannot move the
 * stop. */
enum { BLOCK_FIGHTS = 1024, PRECISION_MIN_FIGHTS = 4096, PRECISION_MAX_FIGHTS = 100000000 };

/* The most fights that a point can take. */
static inline uint64_t stopping_limit(Goal goal) { return goal.fights ? goal.fights : PRECISION_MAX_FIGHTS; }

/* What the point's tally amounts to, if it is not to be left pending. */
PointStatus stopping_status(const Results *results, size_t point);

/* How far the point is along, from 0 to 1. */
double stopping_progress(const Results *results, size_t point);
