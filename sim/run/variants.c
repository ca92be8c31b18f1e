#include "sim/run/variants.h"

#include <string.h>

static bool same_axes(const Scenario *a, const Scenario *b) {
    if (a->axis_count != b->axis_count) return false;
    for (int axis = 0; axis < a->axis_count; axis++) {
        const Axis *x = &a->axes[axis];
        const Axis *y = &b->axes[axis];
        if (x->count != y->count || strcmp(x->name, y->name) != 0) return false;
        for (int i = 0; i < x->count; i++)
            if (strcmp(x->labels[i], y->labels[i]) != 0) return false;
    }
    return true;
}

bool variants_fit(const Variants *variants, Problems *problems) {
    const Scenario *first = variants->scenarios[0];
    for (int v = 1; v < variants->count; v++) {
        const Scenario *other = variants->scenarios[v];
        Place place = {variants->labels[v]};
        if (other->game != first->game)
            problem(problems, place, "its game is %s, which cannot be compared with %s", other->game->name,
                    first->game->name);
        else if (!same_axes(first, other))
            problem(problems, place, "its sweep is not that of %s; give both the same one, or none",
                    variants->labels[0]);
        else if (other->seed != first->seed || other->fights != first->fights ||
                 other->precision != first->precision)
            warning(problems, place,
                    "it is played with the seed and the fights or precision of %s, not its own",
                    variants->labels[0]);
    }
    return !problems->error_count;
}

static const Plan *plan_of_variant(const void *user, size_t point, Arena *arena, Problems *problems) {
    const Variants *variants = user;
    size_t count = (size_t)variants->count;
    return scenario_plan(variants->scenarios[point % count], point / count, NULL, 0, arena, problems);
}

static void describe_axes(const Variants *variants, Results *description, Arena *arena) {
    Axis *axes = ARENA_NEW(arena, Axis, description->axis_count + 1);
    bool has_against = false;
    const char *name = "variant";
    for (int a = 0; a < description->axis_count; a++) {
        axes[a] = description->axes[a];
        has_against |= axes[a].against >= 0;
        if (!strcmp(axes[a].name, name)) name = "compared_variant";
    }
    for (int a = 0; a < description->axis_count; a++) {
        if (variants->count > 1)
            axes[a].against = -1;
        else if (!has_against)
            axes[a].against = 0;
    }
    if (variants->count > 1)
        axes[description->axis_count++] =
            (Axis){name, "", AXIS_TEXT, variants->count, variants->labels, NULL, 0};
    description->axes = axes;
}

/* A base differs from itself by nothing, so it meets any precision at once. Its own figures should rest on as
 * many fights as those that stand beside them. */
static RunEnd catch_up_bases(Results *results, Planner planner, const RunOptions *options,
                             Problems *problems) {
    Goal goal = results->goal;
    Arena arena = {0};
    uint64_t *most = ARENA_NEW(&arena, uint64_t, results->point_count);
    for (size_t point = 0; point < results->point_count; point++) {
        size_t base = grid_base(results->axes, results->axis_count, point);
        if (results->tallies[point].fights > most[base]) most[base] = results->tallies[point].fights;
    }
    RunEnd end = RUN_FINISHED;
    for (size_t point = 0; point < results->point_count && end == RUN_FINISHED; point++) {
        if (most[point] <= results->tallies[point].fights) continue;
        /* Each call looks over the whole grid, so it takes all the bases that have as far to go. */
        results->goal = (Goal){most[point]};
        for (size_t other = point; other < results->point_count; other++)
            if (most[other] == most[point] && results->tallies[other].fights < most[other])
                results->tallies[other].status = POINT_PARTIAL;
        end = run_play(results, planner, options, problems);
    }
    results->goal = goal;
    arena_free(&arena);
    return end;
}

Results *variants_prepare(const Variants *variants, int threads, Problems *problems) {
    Arena arena = {0};
    Results description = run_describe(variants->scenarios[0]);
    description.goal.of_difference = true;
    describe_axes(variants, &description, &arena);
    Results *results = run_prepare(&description, (Planner){plan_of_variant, variants}, threads, problems);
    arena_free(&arena);
    return results;
}

bool variants_play(const Variants *variants, Results *results, const RunOptions *options,
                   Problems *problems) {
    Planner planner = {plan_of_variant, variants};
    return run_play(results, planner, options, problems) == RUN_FINISHED &&
           catch_up_bases(results, planner, options, problems) == RUN_FINISHED;
}
