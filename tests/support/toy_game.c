#include "tests/support/toy_game.h"

#include "core/pcg.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

static const Metric METRICS[TOY_METRICS] = {
    {"win_rate", METRIC_RATE, "win", "", true},
    {"score", METRIC_MEAN, "score", "", true},
    {"loss_share", METRIC_SHARE, "loss share", "", false},
};
static const Metric REACHED = {"reached", METRIC_RATE, "reached", ""};
static const Metric COST = {"cost", METRIC_MEAN, "cost", ""};

static int count_stages(const void *rules) {
    int count = 0;
    while (((const Toy *)rules)->stages[count]) count++;
    return count;
}

static const char *stage_label(const void *rules, int stage) { return ((const Toy *)rules)->stages[stage]; }

static int longest(const void *rules) {
    (void)rules;
    return 6;
}

static int64_t divisor(const void *rules, const Metric *metric) {
    return metric == &METRICS[TOY_LOSS_SHARE] ? ((const Toy *)rules)->divisor : 1;
}

static bool play(const void *rules, Trial *trial, int64_t *row) {
    const Toy *toy = rules;
    if (toy->fault_from && trial->number >= toy->fault_from &&
        (trial->number - toy->fault_from) % 1000 == 0) {
        snprintf(trial->fault, sizeof trial->fault, "the toy broke");
        return false;
    }
    Pcg dice = {trial_key(trial->seed, trial->number)};
    bool won = (int)pcg_below(&dice, 100) < toy->odds;
    int64_t d6 = 1 + (int64_t)pcg_below(&dice, 6);
    *row++ = won;
    *row++ = toy->floor + toy->scale * d6 + won;
    *row++ = d6;
    for (int stage = 0; toy->stages[stage]; stage++) {
        *row++ = d6 > stage;
        *row++ = d6;
    }
    *row++ = !won;
    *row = d6;
    return true;
}

const Game toy_game = {
    .name = "toy",
    .trial_noun = "trial",
    .metrics = METRICS,
    .metric_count = TOY_METRICS,
    .breakdowns = &(const Breakdown){"stage", "stages", &COST, 1, &REACHED, count_stages, stage_label},
    .breakdown_count = 1,
    .histogram =
        &(const Histogram){"counts", "outcome", "d6", (const char *const[]){"win", "loss"}, 2, longest},
    .divisor = divisor,
    .play = play,
};

const Plan *toy_plan(const Toy *toy, Arena *arena) {
    Plan *plan = ARENA_NEW(arena, Plan, 1);
    *plan = plan_make(&toy_game, toy, ARENA_NEW(arena, Column, plan_count_columns(&toy_game, toy)));
    Unmodelled *note = ARENA_NEW(arena, Unmodelled, 1);
    *note = (Unmodelled){"toy", toy->left_out};
    plan->unmodelled = note;
    plan->unmodelled_count = toy->left_out != NULL;
    return plan;
}

static const Plan *make_plan(const void *toys, size_t point, Arena *arena, Problems *problems) {
    const Toy *toy = (const Toy *)toys + point;
    if (!toy->mistake) return toy_plan(toy, arena);
    problem(problems, (Place){"toy.yaml", 1, 2}, "%s", toy->mistake);
    return NULL;
}

Planner toy_planner(const Toy *toys) { return (Planner){make_plan, toys}; }

Results toy_description(int count, int against, Goal goal) {
    static const char *const LABELS[] = {"a", "b", "c", "d", "e", "f", "g", "h"};
    cr_assert_leq(count, COUNT_OF(LABELS));
    Axis *axis = ARENA_NEW(test_arena(), Axis, 1);
    *axis = (Axis){"toy", "toy", AXIS_TEXT, count, LABELS, NULL, against};
    return (Results){.game = &toy_game, .seed = 13, .goal = goal, .axes = axis, .axis_count = 1};
}

Results *toy_prepare(Results description, const Toy *toys) {
    Problems problems = {0};
    Results *results = run_prepare(&description, toy_planner(toys), 1, &problems);
    cr_assert(results, "%s", text_chars(&problems.errors));
    return results;
}

Results *toy_run(Results description, const Toy *toys, int threads) {
    Results *results = toy_prepare(description, toys);
    Problems problems = {0};
    cr_assert_eq(run_play(results, toy_planner(toys), &(RunOptions){threads}, &problems), RUN_FINISHED, "%s",
                 text_chars(&problems.errors));
    return results;
}

void expect_same_tallies(const Results *a, const Results *b) {
    cr_assert_eq(a->point_count, b->point_count);
    cr_assert_eq(a->column_count, b->column_count);
    for (size_t point = 0; point < a->point_count; point++)
        cr_expect(tallies_equal(&a->tallies[point], &b->tallies[point], a->shape), "point %zu differs",
                  point);
}
