/* The statistics, against worked answers and by how often their intervals cover the truth. */
#include "sim/results/estimate.h"
#include "tests/support/program.h"
#include "tests/support/toy_game.h"

#include <criterion/criterion.h>
#include <math.h>

static Results *one_point(uint64_t fights) {
    Results *results = results_new(&(Results){.game = &toy_game, .paired = true});
    tally_open(results->tallies, results->shape);
    results->tallies->fights = fights;
    for (int m = 0; m < TOY_METRICS; m++)
        results->tallies->divisors[m] = results->tallies->pairs[m].base_divisor = 1;
    return results;
}

Test(estimate, a_rate_has_wilsons_interval) {
    Results *results = one_point(100);
    Estimate none = results_estimate(results, 0, TOY_WIN);
    cr_expect(none.value == 0 && none.low == 0);
    cr_expect_float_eq(none.high, Z_95 * Z_95 / (100 + Z_95 * Z_95), 1e-12);

    /* Each end is the rate from which 0.81 lies just 1.96 standard errors away. */
    results->tallies->sums[TOY_WIN] = (Sums){81, 81};
    Estimate most = results_estimate(results, 0, TOY_WIN);
    cr_expect_float_eq((0.81 - most.low) / sqrt(most.low * (1 - most.low) / 100), Z_95, 1e-9);
    cr_expect_float_eq((most.high - 0.81) / sqrt(most.high * (1 - most.high) / 100), Z_95, 1e-9);
    results_free(results);
}

Test(estimate, a_difference_of_rates_rests_on_the_fights_that_differ) {
    Results *results = one_point(98);
    results->tallies->sums[TOY_WIN] = (Sums){59, 59};
    results->tallies->pairs[TOY_WIN] = (PairSums){{54, 54}, 50, 1};
    Estimate difference = results_difference(results, 0, TOY_WIN);
    cr_expect_float_eq(difference.value, 5.0 / 98, 1e-15);
    cr_expect_float_eq(difference.high, 0.05 + Z_95 * sqrt((0.10 + 0.05 - 0.05 * 0.05) / 100), 1e-12);
    results_free(results);
}

Test(estimate, a_huge_value_that_hardly_varies_keeps_its_digits) {
    const uint64_t half = 500000000000;
    const uint128 low = (1ULL << 43) - 1;
    Results *results = one_point(2 * half);
    results->tallies->sums[TOY_SCORE] =
        (Sums){half * (2 * low + 1), half * (low * low + (low + 1) * (low + 1))};
    cr_expect_float_eq(results_estimate(results, 0, TOY_SCORE).se, 0.5e-6, 1e-15);
    results_free(results);
}

Test(estimate, one_trial_has_a_mean_and_no_error) {
    Results *results = one_point(1);
    results->tallies->sums[TOY_SCORE] = (Sums){3, 9};
    Estimate estimate = results_estimate(results, 0, TOY_SCORE);
    cr_expect(estimate.value == 3 && isnan(estimate.se) && isnan(estimate.low));
    results_free(results);
}

Test(estimate, like_points_differ_by_exactly_nothing) {
    const Toy toys[] = {{40, 977, 3, 7}, {40, 977, 3, 7}};
    Results *results = toy_run(toy_description(2, 0, (Goal){3333}), toys, 1);
    for (int m = 0; m < TOY_METRICS; m++) {
        cr_expect(results_difference(results, 1, m).value == 0 && results_difference(results, 1, m).se == 0);
        cr_expect(results_difference(results, 0, m).high == 0);
    }
    results_free(results);
}

Test(estimate, normal_quantiles) {
    cr_expect_float_eq(normal_z(0.05), Z_95, 1e-12);
    cr_expect_float_eq(normal_z(0.01), 2.5758293035489, 1e-12);
}

static bool covers(Estimate estimate, double truth) {
    return estimate.low <= truth && truth <= estimate.high;
}

Test(estimate, intervals_cover_the_truth_95_times_in_100) {
    enum { SEEDS = 2000, KINDS = 7 };
    const Toy toys[] = {{70, 2, 0, 6, {"one", "two", "three"}}, {73, 3, 0, 8}};
    Results description = toy_description(2, 0, (Goal){1000});
    int covered[KINDS] = {0};
    for (description.seed = 0; description.seed < SEEDS; description.seed++) {
        Results *results = toy_run(description, toys, 1);
        covered[0] += covers(results_estimate(results, 0, TOY_WIN), 0.7);
        covered[1] += covers(results_estimate(results, 0, TOY_SCORE), 7.7);
        covered[2] += covers(results_estimate(results, 0, results_member_column(results, 0, 2) + 1), 4.5);
        covered[3] += covers(results_difference(results, 1, TOY_WIN), 0.03);
        covered[4] += covers(results_difference(results, 1, TOY_SCORE), 3.53);
        covered[5] += covers(results_difference(results, 1, TOY_LOSS_SHARE), 3.5 / 8 - 3.5 / 6);
        covered[6] += covers(results_base_estimate(results, 1, TOY_LOSS_SHARE), 3.5 / 6);
        results_free(results);
    }
    for (int kind = 0; kind < KINDS; kind++)
        cr_expect_float_eq((double)covered[kind] / SEEDS, 0.95, 0.018, "kind %d: %d", kind, covered[kind]);
}
