#include "tests/sim/scenario/loading.h"

Test(include, the_file_is_merged_over_what_it_includes) {
    scratch_write("table/ours.yaml", "name: Ours\ninclude: rules.yaml\nprecision: 1%\n" PARTY_LINE);
    scratch_write("table/rules.yaml", "rules: {max_rounds: 9, honorable: {fall_at: 25%}, stunts: on}");
    const Scenario *scenario = load("include: [table/ours.yaml]\nfights: 50\nparty: {jak: {hp: 44}}\n"
                                    "foes: {orc: {" FIGURES "}}\nrules: {honorable: on, stunts: off}",
                                    NULL);
    expect_value(scenario, 0, "party/jak/hp", "44");
    expect_value(scenario, 0, "party/jak/ac", "15");
    expect_value(scenario, 0, "rules", "{max_rounds: 9, honorable: {fall_at: 25%}}");
    cr_expect_str_eq(scenario->name, "test");
    cr_expect_eq(scenario->fights, 50);
    cr_expect_eq(scenario->input_count, 3);
}

Test(include, a_folder_gives_its_scenario_files_in_order_of_name) {
    scratch_write("lib/a.yaml", "library: {orc: {" FIGURES "}}");
    scratch_write("lib/b/c.JSON", "{\"library\": {\"orc\": {\"hp\": 11}}}");
    scratch_write("lib/empty.yml", "# nothing yet\n");
    scratch_write("lib/notes.txt", "{{{");
    scratch_write("lib/.hidden.yaml", "{{{");
    const Scenario *scenario = load("include: lib\n" PARTY_LINE "foes: {o: {use: orc}}", NULL);
    expect_value(scenario, 0, "foes/o/hp", "11");
    expect_value(scenario, 0, "foes/o/ac", "15");
}

Test(include, errors_name_the_included_file) {
    scratch_write("party.yaml", "party:\n  jak: {" FIGURES ",\n    levle: 2}");
    refused("include: party.yaml\nfoes: {orc: {" FIGURES "}}", "party.yaml:3:5: unknown key `levle`");
    refused("include: [lost.yaml]\n" DUEL, "test.yaml:1:11: cannot read");
}

Test(include, a_circle_is_refused_but_a_diamond_is_not) {
    scratch_write("a.yaml", "include: b.yaml");
    scratch_write("b.yaml", "include: a.yaml");
    refused("include: a.yaml\n" DUEL, "includes itself");
    scratch_write("left.yaml", "include: base.yaml\nseed: 2");
    scratch_write("right.yaml", "include: base.yaml");
    scratch_write("base.yaml", "seed: 1");
    cr_expect_eq(load("include: [left.yaml, right.yaml]\n" DUEL, NULL)->seed, 2);
}

Test(include, depth_is_limited) {
    for (int i = 1; i <= 33; i++)
        scratch_write(arena_format(test_arena(), "%d.yaml", i),
                      i < 33 ? arena_format(test_arena(), "include: %d.yaml", i + 1) : "");
    load("include: 2.yaml\n" DUEL, NULL);
    refused("include: 1.yaml\n" DUEL, "the limit is 32");
}
