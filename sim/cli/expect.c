#include "sim/cli/expect.h"

#include "sim/cli/figures.h"
#include "sim/cli/inputs.h"
#include "sim/cli/view.h"

#include <math.h>

/* The chance that sound bounds fail anywhere in the scenario is shared among its cells. */
static const double FALSE_ALARMS = 0.05;

enum { MOST_LISTED = 20 };

typedef struct {
    const Results *results;
    double z;
    uint64_t broken, doubtful;
    Problems problems;
    Arena arena;
} Inspection;

static size_t count_cells(const Scenario *scenario, const Results *results) {
    size_t cells = 0;
    for (int e = 0; e < scenario->expectation_count; e++)
        for (size_t point = 0; point < results->point_count; point++)
            cells += point_is_at(results, scenario->expectations[e].at, point);
    return cells;
}

static const char *describe(Inspection *inspection, const Expectation *expectation, size_t point,
                            Estimate estimate) {
    Arena *arena = &inspection->arena;
    const Results *results = inspection->results;
    const Metric *metric = expectation->metric;
    int decimals = figure_decimals(metric, estimate_half_width(estimate));
    Text text = {0};
    text_format(&text, "%s%s", metric->name, results->axis_count ? " at " : "");
    grid_label(results->axes, results->axis_count, point, &text);
    text_format(&text, " is %s", figure_text(arena, metric, estimate.value, decimals));
    if (!isnan(estimate.low)) text_format(&text, " (%s)", interval_text(arena, metric, estimate, decimals));
    const char *described = arena_text(arena, text.chars, text.length);
    text_free(&text);
    return described;
}

static const char *bound_text(Arena *arena, const Expectation *expectation, bool lower) {
    bool percentage = expectation->metric->kind != METRIC_MEAN;
    return arena_format(arena, "%s of %g%s", lower ? "below the min" : "above the max",
                        (lower ? expectation->min : expectation->max) * (percentage ? 100 : 1),
                        percentage ? "%" : "");
}

static void inspect_cell(Inspection *inspection, const Expectation *expectation, size_t point,
                         Estimate estimate) {
    bool too_low = estimate.high < expectation->min;
    bool surely_high_enough = isinf(expectation->min) || estimate.low >= expectation->min;
    if (too_low || estimate.low > expectation->max) {
        if (inspection->broken++ >= MOST_LISTED) return;
        problem(&inspection->problems, expectation->place, "expect failed: %s, %s",
                describe(inspection, expectation, point, estimate),
                bound_text(&inspection->arena, expectation, too_low));
    } else if (!surely_high_enough || !(isinf(expectation->max) || estimate.high <= expectation->max)) {
        if (inspection->doubtful++ >= MOST_LISTED) return;
        warning(&inspection->problems, expectation->place, "expect is in doubt: %s, and may be %s",
                describe(inspection, expectation, point, estimate),
                bound_text(&inspection->arena, expectation, !surely_high_enough));
    }
}

static void inspect(Inspection *inspection, const Game *game, const Expectation *expectation) {
    const Results *results = inspection->results;
    int column = (int)(expectation->metric - game->metrics);
    bool found = false;
    for (size_t point = 0; point < results->point_count; point++) {
        if (!point_is_at(results, expectation->at, point)) continue;
        Estimate estimate = results_estimate_within(results, point, column, inspection->z);
        if (isnan(estimate.value)) continue;
        found = true;
        inspect_cell(inspection, expectation, point, estimate);
    }
    if (found) return;
    inspection->broken++;
    problem(&inspection->problems, expectation->place, "expect failed: these rules do not have %s",
            expectation->metric->name);
}

Status expectations_check(const Scenario *scenario, const Results *results) {
    size_t cells = count_cells(scenario, results);
    if (!cells) return STATUS_DONE;
    Inspection inspection = {results, normal_z(FALSE_ALARMS / (double)cells)};
    for (int e = 0; e < scenario->expectation_count; e++)
        inspect(&inspection, scenario->game, &scenario->expectations[e]);
    Status status =
        report_problems(&inspection.problems, inspection.broken ? STATUS_CHECK_FAILED : STATUS_DONE);
    fflush(stdout);
    Arena *arena = &inspection.arena;
    complain("expect: %s of %s met, %s in doubt, %s failed",
             count_text(arena, cells - inspection.broken - inspection.doubtful),
             counted(arena, cells, "check"), count_text(arena, inspection.doubtful),
             count_text(arena, inspection.broken));
    arena_free(arena);
    return status;
}
