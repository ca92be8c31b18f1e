/* Which changes a diff believes, on results whose true odds are known. */
#include "sim/study/diff.h"
#include "tests/support/invented.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

static Diff diff_of(Results *old, Results *new, double tolerance) {
    Diff diff = {.tolerance = tolerance};
    diff_compare(&diff, "run.h5", old, new);
    diff_decide(&diff);
    return diff;
}

static Results *play(int axis_count, uint64_t fights, uint64_t seed, double win_chance) {
    Results description = invented_description(axis_count, fights);
    description.seed = seed;
    return invented_results(&description, 8, win_chance);
}

Test(diff, finds_nothing_between_twins) {
    Diff diff = diff_of(play(2, 50, 1, 0.7), play(2, 50, 1, 0.7), 0);
    cr_expect_not(file_diff_fails(diff.files));
    cr_expect_eq(diff.files->input_count, 0);
    cr_expect_eq(diff.files->exact_cells, 6 * 9);
    cr_expect_eq(diff.files->tested_cells, 0);
    diff_free(&diff);
}

Test(diff, sees_one_unit_when_the_dice_are_the_same) {
    Results *new = play(2, 1000, 1, 0.7);
    new->tallies[4].sums[1].sum++;
    Diff diff = diff_of(play(2, 1000, 1, 0.7), new, 0);
    cr_assert_eq(diff.files->change_count, 1);
    CellChange change = diff.files->changes[0];
    cr_expect(change.point == 4 && change.column == 1);
    cr_expect_float_eq(change.after - change.before, 0.001, 1e-12);
    diff_free(&diff);
}

/* At 1%, more than 6 alarms in 200 tries has a chance of 0.4%. Without the adjustment every try raises one.
 */
Test(diff, seldom_takes_luck_for_a_change) {
    int alarms = 0;
    for (uint64_t try = 0; try < 200; try++) {
        double win_chance = try % 2 ? 0.7 : 0.995;
        Diff diff = diff_of(play(4, 200, 2 * try, win_chance),
                            play(4, try % 3 ? 200 : 30, 2 * try + 1, win_chance), 0);
        cr_assert_eq(diff.files->tested_cells, 36 * 9);
        alarms += file_diff_fails(diff.files);
        diff_free(&diff);
    }
    cr_expect_leq(alarms, 6);
}

Test(diff, sees_the_change_that_it_says_it_would) {
    Diff quiet = diff_of(play(4, 2000, 1, 0.45), play(4, 2000, 2, 0.45), 0);
    double visible = quiet.files->noise[0].visible;
    cr_expect_float_eq(visible, (4.167 + 1.282) * 0.0158, 0.01); /* z for 1% over 324 cells, and for 90% */
    Diff moved = diff_of(play(4, 2000, 1, 0.45), play(4, 2000, 2, 0.45 + visible), 0);
    cr_expect_geq(moved.files->change_count, 29);
    for (size_t i = 0; i < moved.files->change_count; i++) cr_expect_eq(moved.files->changes[i].column, 0);
    diff_free(&quiet);
    diff_free(&moved);
}

Test(diff, passes_a_real_change_within_the_tolerance) {
    Diff strict = diff_of(play(0, 20000, 1, 0.7), play(0, 20000, 2, 0.74), 0.01);
    Diff lenient = diff_of(play(0, 20000, 1, 0.7), play(0, 20000, 2, 0.74), 0.06);
    cr_expect_eq(strict.files->change_count, 1);
    cr_expect_eq(lenient.files->change_count, 0);
    cr_expect_eq(lenient.files->tolerated, 1);
    diff_free(&strict);
    diff_free(&lenient);
}

Test(diff, matches_points_by_label_in_any_order) {
    Axis backwards = INVENTED_AXES[1];
    backwards.labels = (const char *[]){"2/6", "0"};
    backwards.numbers = (double[]){1.0 / 3, 0};
    Results description = invented_description(2, 50);
    description.seed = 1;
    description.axes = (Axis[]){backwards, INVENTED_AXES[0]};
    Results *new = results_new(&description);
    Results *source = play(2, 50, 1, 0.7);
    for (size_t point = 0; point < 6; point++) {
        new->tallies[(1 - point % 2) * 3 + point / 2] = source->tallies[point];
        source->tallies[point] = (Tally){0};
    }
    results_free(source);
    Diff diff = diff_of(play(2, 50, 1, 0.7), new, 0);
    cr_expect_not(file_diff_fails(diff.files));
    cr_expect_eq(diff.files->exact_cells, 6 * 9);
    diff_free(&diff);
}

Test(diff, fails_on_what_is_missing_and_not_on_what_is_new) {
    Results *runs[2];
    for (int i = 0; i < 2; i++) {
        runs[i] = play(1, 50, 1, 0.7);
        tally_clear(&runs[i]->tallies[2]);
        runs[i]->tallies[0].divisors[5] = 0;
    }
    Diff shrunk = diff_of(play(1, 50, 1, 0.7), runs[0], 0);
    cr_assert_eq(shrunk.files->missing.count, 2);
    cr_expect_str_eq(shrunk.files->missing.lines[0], "the point level=3");
    cr_expect_str_eq(shrunk.files->missing.lines[1], "entry_downs[foes.gûl], at 1 point");
    cr_expect(file_diff_fails(shrunk.files));
    Diff grown = diff_of(runs[1], play(1, 50, 1, 0.7), 0);
    cr_expect_eq(grown.files->added.count, 2);
    cr_expect_not(file_diff_fails(grown.files));
    diff_free(&shrunk);
    diff_free(&grown);
}

static Diff diff_of_scenarios(const char *before, const char *after) {
    Results *old = play(0, 50, 1, 0.7);
    Results *new = play(0, 50, 1, 0.7);
    old->scenario = before;
    new->scenario = after;
    return diff_of(old, new, 0);
}

Test(diff, names_each_input_that_changed) {
    Diff diff = diff_of_scenarios("{foes: {ghoul: {hp: 36, tags: [a]}, rat: {hp: 1}}}",
                                  "{foes: {rat: {hp: 1}, ghoul: {hp: 40, ac: 18}}}");
    const char *const expected[] = {"foes.ghoul.hp 36 40", "foes.ghoul.tags [a] -", "foes.ghoul.ac - 18",
                                    "foes (order) ghoul, rat rat, ghoul"};
    cr_assert_eq(diff.files->input_count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        InputChange input = diff.files->inputs[i];
        cr_expect_str_eq(arena_format(test_arena(), "%s %s %s", input.path, input.before ? input.before : "-",
                                      input.after ? input.after : "-"),
                         expected[i]);
    }
    cr_expect_eq(diff.files->exact_cells, 0);
    diff_free(&diff);
}

Test(diff, gives_the_library_value_that_an_override_replaced) {
    Diff diff = diff_of_scenarios(
        "{foes: {boss: {use: Big Rat, ac: 9}}, library: {big-rat: {use: rat}, rat: {hp: 5, ac: 7}}}",
        "{foes: {boss: {use: Big Rat}}, library: {big-rat: {use: rat}, rat: {hp: 5, ac: 7}},"
        " set: {foes.boss.hp: 6}}");
    cr_assert_eq(diff.files->input_count, 2);
    cr_expect_str_eq(diff.files->inputs[0].after, "7");
    cr_expect_str_eq(diff.files->inputs[1].path, "foes.boss.hp");
    cr_expect_str_eq(diff.files->inputs[1].before, "5");
    diff_free(&diff);
}

Test(diff, stays_exact_when_only_a_name_changes) {
    Diff diff = diff_of_scenarios("{name: Ford}", "{name: Bridge}");
    cr_expect_eq(diff.files->input_count, 1);
    cr_expect_eq(diff.files->exact_cells, 9);
    diff_free(&diff);
}
