#include "sim/api/affray.h"
#include "tests/sim/scenario/loading.h"

#include <stdlib.h>

Test(library, plays_the_same_fights_as_the_program) {
    const char *text = DUEL "sweep: {foes.orc.hp: [20, 35]}\nfights: 3000\nseed: 5";
    char *messages = NULL;
    AffrayScenario *scenario =
        affray_scenario_parse(text, (const char *[]){"party.jak.ac=17", NULL}, &messages);
    cr_assert(scenario && !messages);
    cr_expect_eq(affray_scenario_points(scenario), 2);
    AffrayPlan *plan = affray_plan_make(scenario, 1, NULL, NULL);
    cr_expect_str_eq(affray_plan_label(plan), "orc_hp=35");
    AffrayResults *results = affray_play(plan, affray_scenario_seed(scenario), 0, 1, NULL);
    affray_plan_free(plan);
    affray_scenario_free(scenario);

    scratch_write("a.yaml", text);
    const Node *json = AFFRAY_JSON("run", "a.yaml", "--set", "party.jak.ac=17", "--json");
    const AffrayMetric *wins = affray_results_find(results, "win_rate", NULL);
    cr_expect_eq(affray_results_fights(results), 3000);
    cr_expect_eq(wins->value, json_number_at(json, "points/1/metrics/win_rate/value"));
    cr_expect_eq(wins->low, json_number_at(json, "points/1/metrics/win_rate/low"));
    cr_expect_eq(affray_results_at(results, 0), wins);
    cr_expect_eq(affray_results_find(results, "entry_deaths", "foes.orc")->value, wins->value);
    cr_expect_null(affray_results_find(results, "battles_won", NULL));
    cr_expect_null(affray_results_at(results, 1000));
    affray_results_free(results);
}

Test(library, says_why_it_fails) {
    char *messages = NULL;
    cr_expect_null(affray_scenario_parse(DUEL "figths: 1", NULL, &messages));
    expect_contains(messages, "scenario:3:1: unknown key `figths`");
    free(messages);
    cr_expect_null(affray_scenario_load(scratch_path("lost.yaml"), NULL, NULL));
    AffrayScenario *scenario = affray_scenario_parse(DUEL, NULL, NULL);
    cr_expect_null(affray_plan_make(scenario, 1, NULL, &messages));
    expect_contains(messages, "there is no point 1");
    free(messages);
    affray_scenario_free(scenario);
}
