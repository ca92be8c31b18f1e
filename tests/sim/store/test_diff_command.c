/* `affray diff` on files and folders, in each of its formats. */
#include "tests/sim/store/files.h"

#include <string.h>

static void save_run(const char *name, const char *scenario, double win_chance) {
    Results description = invented_description(1, 2000);
    description.axes = &INVENTED_AXES[3];
    description.scenario = scenario;
    Results *results = invented_results(&description, 8, win_chance);
    save(name, results);
    results_free(results);
}

static void save_nights(void) {
    save_run("old/same.h5", "{}", 0.7);
    save_run("new/same.h5", "{}", 0.7);
    save_run("old/<a&b>.h5", "{foes: {ghoul: {hp: 36}}}", 0.7);
    save_run("new/<a&b>.h5", "{foes: {ghoul: {hp: 40}}}", 0.5);
    save_run("old/deep/gone.h5", "{}", 0.7);
    save_run("new/fresh.h5", "{}", 0.7);
}

static const char *report(const char *format) {
    Outcome outcome = AFFRAY("diff", "old", "new", "--format", format);
    cr_assert_eq(outcome.status, 1, "%s", outcome.err);
    return outcome.out;
}

Test(diff_command, reports_a_suite_as_text) {
    save_nights();
    const char *text = report("text");
    expect_contains(text,
                    "<a&b>.h5: 3 cells moved\n  Inputs that changed:\n    foes.ghoul.hp 36 → 40\n  Metrics");
    expect_contains(text, ", and 2 more\n  --all lists the other 2.");
    expect_contains(text, "deep/gone.h5: missing from the new results");
    expect_contains(text, "fresh.h5: new");
    expect_contains(text, "same.h5: no metric moved");
    expect_contains(text, "2 of 4 files changed");
}

Test(diff_command, keeps_names_as_text_in_markdown_and_xml) {
    save_nights();
    expect_contains(report("markdown"), "### \\<a\\&b\\>.h5: 3 cells moved");
    expect_contains(AFFRAY("diff", "old", "new", "--format", "markdown", "--all").out,
                    "\"the \\<b\\>\\|\" |\n");
    const char *xml = report("junit");
    expect_contains(xml, "tests=\"4\" failures=\"2\" errors=\"0\"");
    expect_contains(xml, "name=\"&#60;a&#38;b&#62;.h5\">\n      <failure message=\"3 cells moved\">");
    cr_expect_null(strstr(xml, "<b>"));
}

Test(diff_command, reports_as_json) {
    save_nights();
    const Node *file = json_at(outcome_json((Outcome){.out = report("json")}), "files/0");
    cr_expect_str_eq(json_text_at(file, "inputs/0/path"), "foes.ghoul.hp");
    cr_expect_str_eq(json_text_at(file, "changes/0/metric"), "win_rate");
    cr_expect_float_eq(json_number_at(file, "changes/0/change"), -0.2, 0.04);
}

Test(diff_command, passes_new_files_and_tolerated_changes) {
    save_nights();
    remove(scratch_path("old/deep/gone.h5"));
    expect_contains(AFFRAY_OK("diff", "old", "new", "--tolerance", "30%").out, "within the tolerance");
}

Test(diff_command, goes_on_past_a_damaged_file) {
    save_nights();
    scratch_write("new/<a&b>.h5", "oops");
    Outcome outcome = AFFRAY("diff", "old", "new", "--format", "junit");
    expect_failure(outcome, 2, "not a result file");
    expect_contains(outcome.out, "tests=\"4\" failures=\"1\" errors=\"1\"");
}

Test(diff_command, refuses_what_it_cannot_compare) {
    save_nights();
    scratch_write("empty/notes.txt", "");
    expect_failure(AFFRAY("diff", "old", "new/same.h5"), 2, "not one of each");
    expect_failure(AFFRAY("diff", "old", "nowhere"), 2, "nowhere");
    expect_failure(AFFRAY("diff", "empty", "new"), 2, "no result files");
    expect_failure(AFFRAY("diff", "old", "new", "--tolerance", "5"), 2, "5%");
}

Test(diff_command, catches_and_names_a_tenth_more_hp) {
    scratch_write(
        "crypt.yaml",
        "party: {heroes: {use: fighter, level: 3, count: 3}}\n"
        "foes: {ghoul: {use: baseline, level: 3, hp: 40}, rats: {use: baseline, level: 3, count: 2}}\n");
    AFFRAY_OK("run", "crypt.yaml", "-o", "old.h5");
    AFFRAY_OK("run", "crypt.yaml", "--set", "foes.ghoul.hp=44", "-o", "new.h5");
    Outcome outcome = AFFRAY("diff", "old.h5", "new.h5");
    cr_expect_eq(outcome.status, 1);
    expect_contains(outcome.out, "foes.ghoul.hp 40 → 44");
    expect_contains(outcome.out, "entry_damage_taken[foes.ghoul]");
    expect_contains(outcome.out, "\n    rounds ");
}
