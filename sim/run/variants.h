/* Scenarios that are played side by side, as one more axis after those that they share. */
#pragma once

#include "sim/run/run.h"

typedef struct {
    Scenario **scenarios; /* the first is the one that differences are taken from */
    const char **labels;
    int count;
} Variants;

/* Whether they play the same game over the same sweep. If not, there are problems. */
bool variants_fit(const Variants *variants, Problems *problems);

/* As run_prepare(), with the first's seed and goal. A single variant's points are compared with one another.
 */
Results *variants_prepare(const Variants *variants, int threads, Problems *problems);

/* False on a fault or a pause. */
bool variants_play(const Variants *variants, Results *results, const RunOptions *options, Problems *problems);
