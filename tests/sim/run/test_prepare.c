/* What is learnt from the plans before any trial is played. */
#include "sim/results/estimate.h"
#include "tests/support/toy_game.h"

#include <criterion/criterion.h>
#include <math.h>

Test(prepare, members_are_the_union_in_order_of_appearance) {
    const Toy toys[] = {{50, .stages = {"b"}, .left_out = "flight"},
                        {50, .stages = {"c", "b"}, .left_out = "flight"},
                        {50, .stages = {"a"}, .left_out = "song"}};
    Results *results = toy_run(toy_description(3, -1, (Goal){6000}), toys, 3);
    cr_assert_eq(results->members[0].count, 3);
    cr_expect_str_eq(results->members[0].labels[1], "c");
    cr_expect_str_eq(results->members[0].labels[2], "a");
    cr_assert_eq(results->unmodelled_count, 2);
    cr_expect_str_eq(results->unmodelled[1].what, "song");

    int b_cost = results_member_column(results, 0, 0) + 1;
    cr_expect_float_eq(results_estimate(results, 0, b_cost).value, 3.5, 0.1);
    cr_expect_float_eq(results_estimate(results, 1, b_cost).value, 4, 0.1); /* over the rolls of 2 to 6 */
    cr_expect(isnan(results_estimate(results, 2, b_cost).value));
    cr_expect(!results_have_column(results, TOY_LOSS_SHARE));
    results_free(results);
}

Test(prepare, each_mistake_is_told_once_with_its_point) {
    const Toy toys[] = {{50}, {.mistake = "too big"}, {.mistake = "too small"}, {.mistake = "too big"}};
    Results description = toy_description(4, -1, (Goal){10});
    for (int threads = 1; threads <= 4; threads++) {
        Problems problems = {0};
        cr_expect_null(run_prepare(&description, toy_planner(toys), threads, &problems));
        cr_expect_str_eq(text_chars(&problems.errors), "toy.yaml:1:2: too big (at toy=b, and 1 more point)\n"
                                                       "toy.yaml:1:2: too small (at toy=c)\n");
        problems_free(&problems);
    }
}

Test(prepare, a_precision_needs_a_metric_that_some_point_has) {
    Results description = toy_description(1, -1, (Goal){0, 0.01, &toy_game.metrics[TOY_LOSS_SHARE]});
    Problems problems = {0};
    cr_expect_null(run_prepare(&description, toy_planner(&(Toy){50}), 1, &problems));
    cr_expect_eq(problems.error_count, 1);
    problems_free(&problems);
}
