#include "tests/sim/scenario/loading.h"

#define CLASSES \
    "party: {jak: {use: fighter, level: 3}, tuli: {use: wizard, level: 3}}\nfoes: {orc: {" FIGURES "}}\n"

Test(set, reaches_what_the_file_does_not_spell_out) {
    const Scenario *scenario =
        load(CLASSES, SETS("Rules.Mass Combat.pot-shot.bonus=+4", "party.jak.vars.str=1",
                           "tactics.foes.target=first", "foes.orc.resist.fire=16+"));
    expect_value(scenario, 0, "rules/mass_combat/pot_shot", "{bonus: +4, vs: ac, damage: 4d8}");
    expect_value(scenario, 0, "party/jak/vars/str", "1");
    expect_value(scenario, 0, "tactics/foes/target", "first");
    expect_value(scenario, 0, "foes/orc/resist", "{fire: 16+}");
}

Test(set, replaces_the_node) {
    const Scenario *scenario =
        load(DUEL, SETS("foes.orc.attacks={bite: {bonus: 1, damage: 2}}", "foes.rat={use: baseline}"));
    expect_value(scenario, 0, "foes/orc/attacks", "{bite: {bonus: 1, damage: 2}}");
    expect_value(scenario, 0, "foes/rat/role", "troop");
}

Test(set, a_named_path_beats_a_wildcard_and_otherwise_the_later_wins) {
    const Scenario *scenario =
        load(CLASSES, SETS("party.jak.level=4", "party.jak.level=5", "party.*.level=7"));
    expect_value(scenario, 0, "party/jak/level", "5");
    expect_value(scenario, 0, "party/tuli/level", "7");
}

Test(set, a_wildcard_passes_over_those_that_lack_the_rest) {
    const Scenario *scenario = load(CLASSES, SETS("party.*.attacks.power attack.bonus=30"));
    expect_value(scenario, 0, "party/jak/attacks/power attack/bonus", "30");
    expect_value(scenario, 0, "party/tuli/attacks/power attack", "nothing");
    refused_with(CLASSES, SETS("party.*.attacks.nope.bonus=1"), "has no `nope`");
}

Test(set, a_new_use_keeps_what_was_written_and_what_was_set) {
    const Scenario *scenario = load(CLASSES, SETS("party.jak.hp=77", "party.jak.use=rogue"));
    expect_value(scenario, 0, "party/jak/hp", "77");
    expect_value(scenario, 0, "party/jak/level", "3");
    expect_value(scenario, 0, "party/jak/attacks/power attack", "nothing");
}

Test(set, a_path_that_names_nothing_is_an_error) {
    refused_with(DUEL, SETS("foes.ork.hp=1"), "--set foes.ork.hp: `foes` has no `ork`; did you mean `orc`?");
    refused_with(DUEL, SETS("foes.orc.hpp=1"), "did you mean `hp`?");
    refused_with(DUEL, SETS("rule.max_rounds=1"), "did you mean `rules`?");
    refused_with(DUEL, SETS("foes.orc.hp.max=1"), "it is a single value");
    refused_with(DUEL, SETS("foes.orc.attacks.axe=off"), "has no `axe`");
    refused_with(DUEL, SETS("day.0.foes.a.hp=1"), "numbered from 1");
    refused_with(CLASSES, SETS("party.jak.vars.strr=1"), "did you mean `str`?");
    refused_with(DUEL "rules: {honorable: off}", SETS("rules.honorable.fal_at=5%"),
                 "did you mean `fall_at`?");
    refused_with(DUEL, SETS("foes..hp=1"), "is not a path");
    refused_with(DUEL, SETS("foes.orc.hp"), "the value is missing");
    refused_with(DUEL, SETS("foes.orc.hp="), "has no value");
    refused_with(DUEL, SETS("foes.orc.hp=0"), "--set foes.orc.hp: `hp` is 0");
}

Test(set, off_beats_a_path_beneath_it_and_says_so) {
    Loaded loaded = try_load(DUEL "rules: {honorable: off}", SETS("rules.honorable.fall_at=50%"));
    expect_value(loaded.scenario, 0, "rules/honorable", "nothing");
    expect_contains(loaded.warnings, "changes nothing");
    expect_value(load(DUEL, SETS("rules.honorable=off", "rules.honorable.fall_at=50%")), 0, "rules/honorable",
                 "nothing");
    expect_value(load(DUEL, SETS("rules.honorable.fall_at=50%", "rules.honorable=on")), 0, "rules/honorable",
                 "{fall_at: 50%}");
}

Test(set, the_command_line_beats_the_file) {
    const char *text = DUEL "fights: 500\nseed: 1\n";
    cr_expect_eq(load(text, SETS("seed=18446744073709551615"))->seed, UINT64_MAX);
    cr_expect_eq(load(text, &(ScenarioOptions){.fights = "2e4"})->fights, 20000);
    const Scenario *precise = load(text, &(ScenarioOptions){.precision = "rounds=0.02"});
    cr_expect_eq(precise->fights, 0);
    cr_expect_eq(precise->precision, 0.02);
    cr_expect_str_eq(precise->precision_metric->name, "rounds");
    refused_with(text, &(ScenarioOptions){.fights = "5", .precision = "1%"}, "not both");
    refused_with(text, &(ScenarioOptions){.precision = "2"}, "ambiguous");
    refused_with(text, &(ScenarioOptions){.seed = "-1"}, "--seed: ");
    cr_expect_eq(load(DUEL, NULL)->fights, 10000);
    cr_expect_eq(load(DUEL, NULL)->seed, 13);
}

Test(set, a_plan_takes_further_settings_and_leaves_the_scenario_alone) {
    const Scenario *scenario = load(DUEL, NULL);
    uint64_t before = scenario_fingerprint(scenario);
    Problems problems = {0};
    const Plan *plan =
        scenario_plan(scenario, 0, (const char *[]){"foes.rat={use: baseline}"}, 1, test_arena(), &problems);
    cr_assert(plan);
    cr_expect_eq(plan->game->breakdowns[0].count(plan->rules), 3);
    cr_expect_null(scenario_plan(scenario, 0, (const char *[]){"foes.rat.hp=3"}, 1, test_arena(), &problems));
    cr_expect_eq(scenario_fingerprint(scenario), before);
    problems_free(&problems);
}

static SettingValue only_value(const Scenario *scenario, const char *path) {
    Problems problems = {0};
    SettingValues values = scenario_values_at(scenario, 0, path, test_arena(), &problems);
    cr_assert_eq(values.count, 1, "%s", text_chars(&problems.errors));
    return values.items[0];
}

Test(inspect, evaluates_a_figure_as_its_creature_does) {
    const Scenario *scenario = load(
        PARTY_LINE "foes: {a: {use: baseline, level: 3}, b: {use: baseline, level: 5, size: large}}", NULL);
    cr_expect_eq(only_value(scenario, "foes.a.hp").number, 45);
    cr_expect_eq(only_value(scenario, "foes.b.hp").number, 144);
    cr_expect_eq(only_value(scenario, "foes.b.attacks.strike.damage").number, 36);
    cr_expect_eq(only_value(scenario, "foes.b.vars.mook_hp").number, 18);
    cr_expect_eq(only_value(scenario, "party.jak.attacks.club.damage").number, 7.5);
    cr_expect_eq(only_value(scenario, "foes.a.count").setting.max, 64);
    cr_expect_eq(only_value(scenario, "rules.honorable.fall_at").number, 0.33);
    cr_expect_not(only_value(scenario, "rules.flee_at").is_numeric);
}

Test(inspect, every_numeric_value_can_be_set_to_itself) {
    const char *text = CLASSES "rules: {stunts: on, mass_combat: on}";
    const Scenario *scenario = load(text, NULL);
    Problems problems = {0};
    SettingValues values = scenario_numeric_values(scenario, 0, test_arena(), &problems);
    cr_assert_gt(values.count, 100);
    const char **sets = ARENA_NEW(test_arena(), const char *, values.count);
    int count = 0;
    for (int i = 0; i < values.count; i++)
        if (values.items[i].written)
            sets[count++] = arena_format(test_arena(), "%s=%s", values.items[i].path, values.items[i].text);
    cr_expect_eq(scenario_fingerprint(load(text, &(ScenarioOptions){sets, count})),
                 scenario_fingerprint(scenario));
    cr_expect_eq(scenario_values_at(scenario, 0, "party.*.hp", test_arena(), &problems).count, 2);
    cr_expect_eq(scenario_values_at(scenario, 0, "party.jack.hp", test_arena(), &problems).count, 0);
    expect_contains(text_chars(&problems.errors), "did you mean `jak`?");
    problems_free(&problems);
}
