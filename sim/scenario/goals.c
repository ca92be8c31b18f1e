#include "sim/scenario/goals.h"

#include "sim/base/names.h"
#include "sim/scenario/axis.h"
#include "sim/scenario/number.h"
#include "sim/scenario/shape.h"
#include "sim/scenario/sweep.h"
#include "sim/scenario/yaml/slips.h"

#include <math.h>
#include <string.h>

enum { USUAL_FIGHTS = 10000 };

const Metric *goals_find_metric(const Scenario *scenario, const char *name, Place place, Problems *problems) {
    const Game *game = scenario->game;
    Arena *arena = &scenario->tree->arena;
    for (int m = 0; m < game->metric_count; m++)
        if (names_match(game->metrics[m].name, name)) return &game->metrics[m];
    const char **names = ARENA_NEW(arena, const char *, game->metric_count);
    for (int m = 0; m < game->metric_count; m++) names[m] = game->metrics[m].name;
    problem(problems, place, "there is no metric `%s`; %s", name,
            name_advice(arena, names, game->metric_count, name));
    return NULL;
}

bool goals_read_amount(const char *text, Place place, const Metric *metric, double *amount,
                       Problems *problems) {
    Ratio ratio;
    bool is_share = metric->kind != METRIC_MEAN;
    if (!ratio_parse(text, &ratio)) {
        if (!slip_comma_in_number(text, place, problems))
            problem(problems, place, "`%s` is not a number; write it like %s", text,
                    is_share ? "0.5%" : "2.5");
    } else if (is_share && !ratio.marked && ratio.part > 1) {
        problem(problems, place, "a bare `%s` is ambiguous; write %s%% or %g", text, text,
                ratio_value(ratio) / 100);
    } else if (ratio.part < 0 || (metric->kind == METRIC_RATE && ratio.part > ratio.whole)) {
        problem(problems, place, "`%s` is out of range for %s, which is %s", text, metric->name,
                is_share ? "from 0% to 100%" : "never below 0");
    } else if (!is_share && strchr(text, '%')) {
        problem(problems, place, "%s is not a share; write `%s` with no %%", metric->name, text);
    } else {
        *amount = ratio_value(ratio);
        return true;
    }
    return false;
}

static void read_precision(Scenario *scenario, const Node *node, Problems *problems) {
    const char *name = NULL;
    const char *text = node->text;
    if (node->kind == NODE_MAP && node->count == 1) {
        name = node->children[0]->key;
        text = node->children[0]->text;
    } else if (!shape_check(node, &(Setting){.name = "precision", .type = SETTING_SHARE}, problems)) {
        return;
    } else if (strchr(text, '=')) {
        name = arena_text(&scenario->tree->arena, text, strcspn(text, "= "));
        text = strchr(text, '=') + 1;
    }
    const Metric *metric =
        name ? goals_find_metric(scenario, name, node->place, problems) : scenario->game->metrics;
    if (!metric || !goals_read_amount(text, node->place, metric, &scenario->precision, problems)) return;
    if (scenario->precision <= 0 || (metric->kind == METRIC_RATE && scenario->precision >= 0.5))
        problem(problems, node->place,
                "the precision must be more than 0 and, for a rate, less than 50%%; try 0.5%%");
    scenario->precision_metric = metric;
    scenario->fights = 0;
}

void goals_read_length(Scenario *scenario, const Node *fights, const Node *precision, Problems *problems) {
    scenario->fights = USUAL_FIGHTS;
    scenario->precision_metric = scenario->game->metrics;
    if (fights && precision) problem(problems, precision->place, "give `fights` or `precision`, not both");
    if (fights && shape_check(fights, &(Setting){.name = "fights", .type = SETTING_INTEGER}, problems))
        count_parse(fights->text, fights->place, "`fights`", 1, SCENARIO_MAX_FIGHTS, &scenario->fights,
                    problems);
    if (precision) read_precision(scenario, precision, problems);
}

static const char *axis_advice(const Scenario *scenario, const char *name) {
    Arena *arena = &scenario->tree->arena;
    const char *names[SWEEP_MAX_AXES];
    for (int a = 0; a < scenario->axis_count; a++) names[a] = scenario->axes[a].name;
    return scenario->axis_count ? name_advice(arena, names, scenario->axis_count, name) : "nothing is swept";
}

/* Reads {axis: value} into an index for each axis, or -1. Returns whether the sweep has such points. */
static bool read_position(const Scenario *scenario, const Node *map, int *at, Problems *problems) {
    Arena *arena = &scenario->tree->arena;
    for (int a = 0; a < scenario->axis_count; a++) at[a] = -1;
    if (!map) return true;
    if (map->kind != NODE_MAP) {
        problem(problems, map->place, "`%s` takes axes with values, such as {level: 3}", map->key);
        return false;
    }
    bool found = true;
    EACH_CHILD(value, map) {
        int a = sweep_find_axis(scenario, value->key);
        if (a < 0) {
            problem(problems, value->key_place, "there is no axis `%s`; %s", value->key,
                    axis_advice(scenario, value->key));
            continue;
        }
        const Axis *axis = &scenario->axes[a];
        if (at[a] >= 0)
            problem(problems, value->key_place, "the axis `%s` is named twice; keep one", axis->name);
        at[a] = axis_find(arena, axis, value);
        if (at[a] >= 0) continue;
        found = false;
        if (scenario->tree->effects[a].narrowed)
            warning(problems, value->place,
                    "this is left out, since the command line took `%s` off the axis `%s`", value->text,
                    axis->name);
        else
            problem(problems, value->place, "the axis `%s` has no value `%s`; use %s", axis->name,
                    value->text, names_listed(arena, axis->labels, axis->count));
    }
    return found;
}

void goals_read_against(Scenario *scenario, const Node *against, Problems *problems) {
    int at[SWEEP_MAX_AXES];
    if (!read_position(scenario, against, at, problems)) return;
    for (int a = 0; a < scenario->axis_count; a++) ((Axis *)scenario->axes)[a].against = at[a];
}

static void read_bounds(Expectation *expectation, const Node *bounds, Problems *problems) {
    if (bounds->kind != NODE_MAP || !bounds->count) {
        problem(problems, bounds->place, "`%s` takes `min`, `max` or both, as in {min: 60%%}", bounds->key);
        return;
    }
    EACH_CHILD(bound, bounds) {
        bool is_min = names_match(bound->key, "min");
        if (is_min || names_match(bound->key, "max"))
            goals_read_amount(bound->text, bound->place, expectation->metric,
                              is_min ? &expectation->min : &expectation->max, problems);
        else
            problem(problems, bound->key_place, "unknown key `%s` in these bounds; use min or max",
                    bound->key);
    }
    if (expectation->min > expectation->max)
        problem(problems, bounds->place, "`min` is above `max`, so nothing could pass");
}

static void read_expectation(Scenario *scenario, const Node *written, Problems *problems) {
    Arena *arena = &scenario->tree->arena;
    const Node *position = node_get(written, "at");
    if (written->kind != NODE_MAP || written->count == (position != NULL)) {
        problem(problems, written->place,
                "an expectation takes metrics with bounds, as in {win_rate: {min: 60%%}}");
        return;
    }
    int *at = ARENA_NEW(arena, int, scenario->axis_count);
    bool applies = read_position(scenario, position, at, problems);
    Expectation *all = (Expectation *)scenario->expectations;
    EACH_CHILD(bounds, written) {
        const Metric *metric =
            bounds == position ? NULL : goals_find_metric(scenario, bounds->key, bounds->key_place, problems);
        if (!metric) continue;
        Expectation expectation = {at, metric, -INFINITY, INFINITY, bounds->key_place};
        read_bounds(&expectation, bounds, problems);
        if (applies) *ARENA_PUSH(arena, all, scenario->expectation_count) = expectation;
    }
    scenario->expectations = all;
}

void goals_read_expect(Scenario *scenario, const Node *expect, Problems *problems) {
    if (!expect) return;
    expect = node_as_list(&scenario->tree->arena, expect);
    EACH_CHILD(written, expect) read_expectation(scenario, written, problems);
}
