/* What is written is what is read, and writing that again gives the same bytes. */
#include "core/pcg.h"
#include "tests/sim/store/files.h"

#include <unistd.h>

static void expect_round_trip(Results *written) {
    save("first.h5", written);
    Results *read = load("first.h5");
    cr_assert(games_alike(read->game, written->game));
    cr_assert_eq(read->point_count, written->point_count);
    cr_assert_eq(read->shape.pairs, written->shape.pairs);
    cr_assert_eq(read->shape.sample_width, written->shape.sample_width);
    size_t equal = 0;
    for (size_t point = 0; point < read->point_count; point++)
        equal += tallies_equal(&read->tallies[point], &written->tallies[point], written->shape);
    cr_assert_eq(equal, read->point_count);
    save("second.h5", read);
    cr_assert(scratch_files_equal("first.h5", "second.h5"));
    results_free(read);
    results_free(written);
}

Test(round_trip, keeps_the_description) {
    Results description = invented_description(4, 5);
    description.shard = (Shard){2, 5};
    Results *written = invented_results(&description, 8, 0.7);
    written->goal = (Goal){.precision = 0.02, .metric = &INVENTED_GAME.metrics[1]};
    save("out.h5", written);
    Results *read = load("out.h5");
    cr_expect_str_eq(read->name, "Invented");
    cr_expect_str_eq(read->scenario, description.scenario);
    cr_expect_str_eq(read->affray_version, "0.0.1");
    cr_expect_eq(read->seed, UINT64_MAX - 13);
    cr_expect(read->shard.index == 2 && read->shard.count == 5);
    cr_expect(read->goal.fights == 0 && read->goal.precision == 0.02);
    cr_expect_str_eq(read->goal.metric->name, "rounds");
    cr_expect_str_eq(read->axes[0].path, "party.*.level");
    cr_expect_eq(read->axes[0].numbers[0], -1);
    cr_expect_eq(read->axes[1].numbers[1], 1.0 / 3);
    cr_expect_str_eq(read->axes[1].labels[1], "1/3");
    cr_expect_eq(read->axes[2].kind, AXIS_FLAG);
    cr_expect_str_eq(read->axes[3].labels[1], INVENTED_AXES[3].labels[1]);
    cr_expect_str_eq(read->members[0].labels[1], "foes.gûl");
    cr_assert_eq(read->unmodelled_count, 2);
    cr_expect_str_eq(read->unmodelled[0].creature, "foes.gûl");
    cr_expect_str_eq(read->unmodelled[0].what, "rises: later");
    cr_expect_str_eq(read->game->breakdowns[1].reached->help, "days that got this far");
    results_free(read);
    results_free(written);
}

Test(round_trip, keeps_results_of_every_shape) {
    Pcg dice = {13};
    for (int trial = 0; trial < 24; trial++) {
        Results description = invented_description((int)pcg_below(&dice, 5), 1 + pcg_below(&dice, 40));
        Axis axes[] = {INVENTED_AXES[0], INVENTED_AXES[1], INVENTED_AXES[2], INVENTED_AXES[3]};
        axes[pcg_below(&dice, 4)].against = (int)pcg_below(&dice, 3) - 1;
        description.axes = axes;
        description.sampled = pcg_below(&dice, 2);
        if (pcg_below(&dice, 2)) description.shard = (Shard){(int)pcg_below(&dice, 4), 4};
        expect_round_trip(invented_results(&description, pcg_below(&dice, 2) ? 8 : (uint64_t)1 << 43, 0.7));
    }
}

Test(round_trip, keeps_a_grid_of_many_chunks) {
    enum { LENGTH = 1201 };
    const char *labels[LENGTH];
    double numbers[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
        labels[i] = arena_format(test_arena(), "%d", i);
        numbers[i] = i;
    }
    Axis axes[] = {INVENTED_AXES[1],
                   {"hp", "hp", AXIS_INTEGER, LENGTH, labels, numbers, -1},
                   INVENTED_AXES[0],
                   INVENTED_AXES[2]};
    Results description = invented_description(COUNT_OF(axes), 5);
    description.axes = axes;
    description.sampled = true;
    expect_round_trip(invented_results(&description, 8, 0.7));
}

Test(round_trip, keeps_unfinished_and_capped_points) {
    Results description = invented_description(1, 9);
    Results *results = invented_results(&description, 8, 0.7);
    results->tallies[0].status = POINT_CAPPED;
    results->tallies[1].status = POINT_PARTIAL;
    tally_clear(&results->tallies[2]);
    expect_round_trip(results);
}

Test(round_trip, leaves_no_trace_of_the_time) {
    Results description = invented_description(4, 9);
    description.sampled = true;
    save_invented("early.h5", &description);
    sleep(1);
    save_invented("late.h5", &description);
    cr_expect(scratch_files_equal("early.h5", "late.h5"));
}
