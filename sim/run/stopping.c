#include "sim/run/stopping.h"

#include "sim/results/estimate.h"

#include <math.h>

/* NaN where the point lacks the metric. */
static double half_width(const Results *results, size_t point) {
    const Goal *goal = &results->goal;
    int metric = goal->metric ? (int)(goal->metric - results->game->metrics) : 0;
    return estimate_half_width(goal->of_difference ? results_difference(results, point, metric)
                                                   : results_estimate(results, point, metric));
}

PointStatus stopping_status(const Results *results, size_t point) {
    uint64_t fights = results->tallies[point].fights;
    if (results->goal.fights) return fights >= results->goal.fights ? POINT_DONE : POINT_PARTIAL;
    bool at_cap = fights >= PRECISION_MAX_FIGHTS;
    if (!at_cap && (fights < PRECISION_MIN_FIGHTS || fights % BLOCK_FIGHTS)) return POINT_PARTIAL;
    if (!(half_width(results, point) > results->goal.precision)) return POINT_DONE;
    return at_cap ? POINT_CAPPED : POINT_PARTIAL;
}

double stopping_progress(const Results *results, size_t point) {
    double fights = (double)results->tallies[point].fights;
    if (results->goal.fights) return fights / (double)results->goal.fights;
    double too_wide = half_width(results, point) / results->goal.precision;
    double needed = fmin(fmax(fights * too_wide * too_wide, PRECISION_MIN_FIGHTS), PRECISION_MAX_FIGHTS);
    return fmin(fights / needed, 1);
}
