/* The runner on real battles: the cases' known figures, and faults that other simulators have had. */
#include "sim/results/estimate.h"
#include "sim/run/player.h"
#include "tests/support/program.h"
#include "tests/support/toy_game.h"

#include <criterion/criterion.h>
#include <glob.h>
#include <math.h>
#include <string.h>

#define CASES SOURCE_DIR "/tests/cases/"

static Scenario *load(const char *path, ScenarioOptions options) {
    Problems problems = {0};
    Scenario *scenario = scenario_load(path, &options, &problems);
    cr_assert(scenario, "%s", text_chars(&problems.errors));
    problems_free(&problems);
    return scenario;
}

/* `set` may be NULL. */
static const Plan *plan_with(const Scenario *scenario, const char *set) {
    Problems problems = {0};
    const Plan *plan = scenario_plan(scenario, 0, &set, set != NULL, test_arena(), &problems);
    cr_assert(plan, "%s", text_chars(&problems.errors));
    problems_free(&problems);
    return plan;
}

static Results *play(const Plan *plan, const Plan *base, uint64_t seed, Goal goal, int threads) {
    Problems problems = {0};
    Results *results = run_plan(plan, base, seed, goal, &(RunOptions){threads}, &problems);
    cr_assert(results, "%s", text_chars(&problems.errors));
    return results;
}

static int metric_named(const Game *game, const char *name) {
    int metric = 0;
    while (metric < game->metric_count && strcmp(game->metrics[metric].name, name) != 0) metric++;
    cr_assert_lt(metric, game->metric_count, "there is no metric %s", name);
    return metric;
}

static const Node *known_figures(const char *yaml) {
    const char *path = arena_format(test_arena(), "%.*s.json", (int)(strlen(yaml) - strlen(".yaml")), yaml);
    return outcome_json((Outcome){.out = scratch_read(path, NULL)});
}

static void for_each_case(void (*check)(const char *path, const Scenario *scenario)) {
    glob_t found;
    cr_assert_eq(glob(CASES "*.yaml", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Scenario *scenario = load(found.gl_pathv[i], (ScenarioOptions){0});
        check(found.gl_pathv[i], scenario);
        scenario_free(scenario);
    }
    globfree(&found);
}

static void check_figures(const char *path, const Scenario *scenario) {
    enum { FIGHTS = 100000 };
    const Node *known = known_figures(path);
    double spread =
        sqrt(1.0 / FIGHTS + (json_find(known, "fights") ? 1 / json_number_at(known, "fights") : 0));
    Results *results = play(plan_with(scenario, NULL), NULL, scenario->seed, (Goal){FIGHTS}, 0);
    const Node *metrics = json_at(known, "metrics");
    EACH_CHILD(want, metrics) {
        double value = results_estimate(results, 0, metric_named(results->game, want->key)).value;
        double slack =
            4.5 * json_number_at(want, "sd") * spread + 10.0 / FIGHTS; /* the rest is for rare events */
        cr_expect(fabs(value - json_number_at(want, "value")) <= slack, "%s: %s is %.5f, not %.5f ± %.5f",
                  path, want->key, value, json_number_at(want, "value"), slack);
    }
    results_free(results);
}

Test(battles, agree_with_the_known_figures) { for_each_case(check_figures); }

static void check_threads(const char *path, const Scenario *scenario) {
    const Plan *plan = plan_with(scenario, NULL);
    Results *alone = play(plan, NULL, 1, (Goal){1500}, 1);
    Results *shared = play(plan, NULL, 1, (Goal){1500}, 5);
    cr_expect(tallies_equal(alone->tallies, shared->tallies, alone->shape), "%s", path);
    results_free(alone);
    results_free(shared);
}

Test(battles, do_not_change_with_the_thread_count) { for_each_case(check_threads); }

static void hear_nothing(void *user, NoteKind kind, const char *text) { (void)user, (void)kind, (void)text; }

static void check_leaks(const char *path, const Scenario *scenario) {
    enum { FIGHTS = 120 };
    Results description = run_describe(scenario);
    description.goal = (Goal){FIGHTS};
    description.sampled = true;
    Problems problems = {0};
    Results *batch = run_prepare(&description, run_planner(scenario), 1, &problems);
    cr_assert_eq(run_play(batch, run_planner(scenario), &(RunOptions){1}, &problems), RUN_FINISHED);
    const Plan *plan = plan_with(scenario, NULL);
    size_t width = (size_t)plan_row_width(plan);
    void *scratch = player_scratch(test_arena(), plan->game);
    for (uint64_t number = 0; number < FIGHTS; number++) {
        int64_t *row = ARENA_NEW(test_arena(), int64_t, width);
        memset(scratch, (int)(0xFF - number * 37 % 256), plan->game->scratch_size);
        Trial alone = {scenario->seed, number, number % 2 ? &(Observer){hear_nothing} : NULL, scratch};
        cr_assert(plan->game->play(plan->rules, &alone, row));
        cr_assert_arr_eq(row, batch->tallies->samples + number * width, width * sizeof *row, "%s: fight %d",
                         path, (int)number);
    }
    problems_free(&problems);
    results_free(batch);
}

Test(battles, a_fight_alone_on_dirty_scratch_is_that_of_the_batch) { for_each_case(check_leaks); }

Test(battles, a_variant_at_zero_is_the_variant_off) {
    static const char *const ZEROS[][2] = {
        {"rules.honorable={fall_at: 0%}", "rules.honorable=off"},
        {"rules.stunts={rate: 0%}", "rules.stunts=off"},
        {"rules.mass_combat={ally_dice: 0, enemy_dice: 0}", "rules.mass_combat=off"},
    };
    Scenario *scenario = load(CASES "variants-together.yaml", (ScenarioOptions){0});
    for (int z = 0; z < COUNT_OF(ZEROS); z++) {
        Results *zero = play(plan_with(scenario, ZEROS[z][0]), NULL, 1, (Goal){4000}, 1);
        Results *off = play(plan_with(scenario, ZEROS[z][1]), NULL, 1, (Goal){4000}, 1);
        cr_expect(tallies_equal(zero->tallies, off->tallies, off->shape), "%s", ZEROS[z][0]);
        results_free(zero);
        results_free(off);
    }
    scenario_free(scenario);
}

static bool covers(Estimate estimate, double truth) {
    return estimate.low <= truth && truth <= estimate.high;
}

static double exact(const char *yaml, const char *metric) {
    return json_number_at(known_figures(yaml), arena_format(test_arena(), "metrics/%s/value", metric));
}

Test(battles, intervals_cover_the_exact_answers_95_times_in_100) {
    enum { SEEDS = 400, KINDS = 6 };
    const char *base_path = CASES "core-duel.yaml";
    const char *other_path = CASES "core-round-limit.yaml";
    Scenario *first = load(base_path, (ScenarioOptions){0});
    Scenario *second = load(other_path, (ScenarioOptions){0});
    const Plan *base = plan_with(first, NULL);
    const Plan *plan = plan_with(second, NULL);
    int rounds = metric_named(plan->game, "rounds");
    double truths[] = {exact(other_path, "win_rate"), exact(other_path, "rounds"),
                       exact(base_path, "win_rate"), exact(base_path, "rounds")};
    int covered[KINDS] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Results *fixed = play(plan, base, seed, (Goal){1000}, 1);
        covered[0] += covers(results_estimate(fixed, 0, 0), truths[0]);
        covered[1] += covers(results_estimate(fixed, 0, rounds), truths[1]);
        covered[2] += covers(results_difference(fixed, 0, 0), truths[0] - truths[2]);
        covered[3] += covers(results_difference(fixed, 0, rounds), truths[1] - truths[3]);
        Results *stopped =
            play(plan, base, SEEDS + seed, (Goal){.precision = 0.011, .of_difference = true}, 1);
        covered[4] += covers(results_estimate(stopped, 0, 0), truths[0]);
        covered[5] += covers(results_difference(stopped, 0, 0), truths[0] - truths[2]);
        results_free(fixed);
        results_free(stopped);
    }
    static const char *const NAMES[KINDS] = {"a rate",
                                             "a mean",
                                             "a difference of rates",
                                             "a difference of means",
                                             "a rate, stopped",
                                             "a difference of rates, stopped"};
    for (int kind = 0; kind < KINDS; kind++) {
        double share = (double)covered[kind] / SEEDS;
        cr_log_info("%s: %.2f%%", NAMES[kind], 100 * share);
        cr_expect_float_eq(share, 0.95, 0.038, "%s: %g", NAMES[kind], share); /* 3.5 standard errors */
    }
    scenario_free(first);
    scenario_free(second);
}

Test(battles, shared_dice_make_a_difference_far_less_noisy) {
    Scenario *scenario = load(SOURCE_DIR "/tests/bench/plain.yaml",
                              (ScenarioOptions){(const char *const[]){"foes.brute.count=7"}, 1});
    Results *results =
        play(plan_with(scenario, "party.hero.ac=20"), plan_with(scenario, NULL), 13, (Goal){100000}, 0);
    double apart =
        pow(results_estimate(results, 0, 0).se, 2) + pow(results_base_estimate(results, 0, 0).se, 2);
    double ratio = apart / pow(results_difference(results, 0, 0).se, 2);
    cr_log_info("the variance is %.2f times smaller", ratio);
    cr_expect_geq(ratio, 2.3, "the variance is only %.2f times smaller", ratio);
    results_free(results);
    scenario_free(scenario);
}
