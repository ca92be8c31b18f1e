/* Going on from earlier tallies, so that the end is just what one unbroken run would have given. */
#pragma once

#include "sim/results/results.h"

/* Why the earlier results are of another run, such as "its seed is different"; NULL if they differ at most in
 * their goal. Both must carry their scenarios. */
const char *resume_mismatch(const Results *results, const Results *earlier);

/* Whether the earlier results were asked for more fights, or a finer precision, and have gone past the goal.
 */
bool resume_overshoots(const Results *results, const Results *earlier);

/* Moves over each tally that an unbroken run would have passed through, and returns the fights in them. The
 * other points stay pending. */
uint64_t resume_from(Results *results, Results *earlier);
