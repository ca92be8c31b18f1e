/* The generator, and that dice are what they say. */
#include "core/dice.h"
#include "core/set.h"
#include "tests/core/cast.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* From pcg64_oneseq_once_insecure(42) of pcg-cpp 0.98. */
Test(pcg, matches_the_reference) {
    static const uint64_t FIRST[] = {0x27A53829EDF003A9U, 0xDF28458E5C04C31CU, 0x2756DC550BC36037U,
                                     0xA10325553EB09EE9U};
    Pcg pcg = {10915315373440060052U};
    for (int i = 0; i < COUNT_OF(FIRST); i++) cr_assert_eq(pcg_next(&pcg), FIRST[i]);
    for (int i = COUNT_OF(FIRST); i < 10000; i++) pcg_next(&pcg);
    cr_assert_eq(pcg_next(&pcg), 0x604F63B4256AF85FU);
}

/* How many standard deviations chi-square is from its mean, for cells that should be alike. */
static double unevenness(const int *counts, int cells, int draws) {
    double expected = (double)draws / cells;
    double chi = 0;
    for (int i = 0; i < cells; i++) chi += pow(counts[i] - expected, 2) / expected;
    return fabs(chi - (cells - 1)) / sqrt(2.0 * (cells - 1));
}

enum { DRAWS = 200000 };

/* With this bound, multiplying without rejecting gives multiples of 3 half of the time. */
Test(pcg, is_unbiased_where_bias_would_be_greatest) {
    Pcg pcg = {13};
    int counts[3] = {0};
    for (int i = 0; i < DRAWS; i++) counts[pcg_below(&pcg, (uint64_t)3 << 62) % 3]++;
    cr_assert_lt(unevenness(counts, 3, DRAWS), 5);
}

static int first_d20(uint64_t seed, uint64_t fight, uint64_t round, uint64_t copy) {
    Pcg pcg = pcg_open(key_with(key_with(trial_key(seed, fight), 0), round),
                       key_with(key_with_text(0, "orc"), copy));
    return (int)pcg_below(&pcg, 20);
}

Test(pcg, neighbouring_seeds_fights_rounds_and_creatures_are_uncorrelated) {
    for (int step = 0; step < 4; step++) {
        int pairs[400] = {0};
        for (uint64_t i = 0; i < DRAWS; i++)
            pairs[20 * first_d20(13, 2 * i, 1, 0) +
                  first_d20(13 + (step == 0), 2 * i + (step == 1), 1 + (step == 2), step == 3)]++;
        cr_expect_lt(unevenness(pairs, 400, DRAWS), 4, "step %d", step);
    }
}

Test(dice, a_table_gives_each_sum_in_just_as_many_ways_as_the_dice_do) {
    static const int SHAPES[][2] = {{1, 2}, {1, 100}, {2, 20}, {3, 8}, {4, 6}, {5, 10}, {7, 4}};
    for (int shape = 0; shape < COUNT_OF(SHAPES); shape++) {
        int count = SHAPES[shape][0];
        uint64_t sides = (uint64_t)SHAPES[shape][1];
        void *memory = malloc(dice_table_size(count, (int)sides));
        const DiceTable *table = dice_table_build(memory, count, (int)sides);
        cr_assert_eq(table->ways, (uint64_t)llround(pow((double)sides, count)));
        int surplus[DICE_MOST_SUMS] = {0};
        for (uint64_t way = 0; way < table->ways; way++) {
            uint64_t sum = 0;
            for (uint64_t faces = way; faces; faces /= sides) sum += faces % sides;
            surplus[sum]++;
            surplus[dice_table_sum(table, way)]--;
        }
        for (int sum = 0; sum < DICE_MOST_SUMS; sum++)
            cr_assert_eq(surplus[sum], 0, "shape %d, sum %d", shape, sum);
        free(memory);
    }
}

static void expect_moments(const char *damage, double mean, double variance) {
    enum { FIGHTS = 20000 };
    char yaml[1000];
    snprintf(
        yaml, sizeof yaml,
        SCENE(1, ANN(CLUB("bonus: +50, damage: %s")), AS("orc", "dummy", "hp: 1000000, immune: [crits]"), ""),
        damage);
    const Plan *plan = PLAN_OF(yaml);
    int column = script_column(plan, "foes.orc damage_taken");
    Trial trial = {.seed = 13, .scratch = malloc(plan->game->scratch_size)};
    double hits = 0;
    double sum = 0;
    double squares = 0;
    for (; trial.number < FIGHTS; trial.number++) {
        int64_t row[100] = {0};
        cr_assert(plan->game->play(plan->rules, &trial, row));
        hits += row[column] > 0;
        sum += (double)row[column];
        squares += row[column] ? pow((double)row[column] - mean, 2) : 0;
    }
    free(trial.scratch);
    cr_expect_float_eq(sum / hits, mean, 4 * sqrt(variance / hits), "%s has a mean of %g", damage,
                       sum / hits);
    cr_expect_float_eq(squares / hits / variance, 1, 0.05, "%s has a variance of %g", damage, squares / hits);
}

Test(dice, have_their_mean_and_variance) {
    expect_moments("3d8 + 4", 17.5, 3 * 63 / 12.0);
    expect_moments("2d10 - 1d4 + 10", 18.5, (2 * 99 + 15) / 12.0);
    expect_moments("20 - 2d6", 13, 2 * 35 / 12.0);
    expect_moments("2d8*10", 90, 100 * 2 * 63 / 12.0);
    expect_moments("15d12", 97.5, 15 * 143 / 12.0);
    expect_moments("40d100", 2020, 40 * 9999 / 12.0);
}

Test(sets, the_nth_member_is_the_one_that_counting_finds) {
    Pcg pcg = {13};
    for (int i = 0; i < 1000; i++) {
        Set set = pcg_next(&pcg);
        if (i % 2) set &= pcg_next(&pcg);
        int n = 0;
        for (int member = 0; member < SET_CAPACITY; member++)
            if (set_has(set, member)) cr_assert_eq(set_nth(set, n++), member);
    }
}
