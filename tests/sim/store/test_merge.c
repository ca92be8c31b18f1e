/* Shards put back together. */
#include "tests/sim/store/files.h"

static const char *const SWEEP = SOURCE_DIR "/tests/sim/store/format-1.yaml";

Test(merge, gives_the_bytes_of_the_single_run) {
    for (int i = 0; i < 5; i++)
        AFFRAY_OK("run", SWEEP, "--samples", "--shard", arena_format(test_arena(), "%d/5", i), "-o",
                  arena_format(test_arena(), "parts/%d.h5", i));
    Outcome single = AFFRAY_OK("run", SWEEP, "--samples", "-o", "single.h5");
    cr_expect_str_eq(AFFRAY_OK("merge", "parts", "-o", "whole.h5").out, single.out);
    cr_expect(scratch_files_equal("whole.h5", "single.h5"));
}

static void save_shard(const char *name, int index, int count) {
    Results description = invented_description(2, 5);
    description.shard = (Shard){index, count};
    save_invented(name, &description);
}

Test(merge, joins_shards_of_different_layouts_in_any_order) {
    save_shard("a.h5", 3, 4);
    save_shard("b.h5", 0, 2);
    save_shard("c.h5", 1, 4);
    save_shard("single.h5", 0, 0);
    AFFRAY_OK("merge", "a.h5", "b.h5", "c.h5", "-o", "whole.h5");
    cr_expect(scratch_files_equal("whole.h5", "single.h5"));
}

Test(merge, names_a_gap) {
    save_shard("a.h5", 0, 4);
    save_shard("b.h5", 3, 4);
    Outcome outcome = AFFRAY("merge", "a.h5", "b.h5", "-o", "whole.h5");
    expect_failure(outcome, 2, "3 of 6 points are missing or unfinished, in shards 1-2 of 4");
    expect_contains(outcome.err, "level=-1, fall_at=1/3");
    cr_expect_not(scratch_exists("whole.h5"));
}

Test(merge, refuses_an_overlap) {
    save_shard("a.h5", 0, 2);
    save_shard("b.h5", 2, 3);
    expect_failure(AFFRAY("merge", "a.h5", "b.h5"), 2,
                   "b.h5: this overlaps a.h5: both hold the point level=2");
}

static void expect_stranger(Results description, const char *words) {
    description.shard = (Shard){1, 2};
    save_invented("b.h5", &description);
    expect_failure(AFFRAY("merge", "a.h5", "b.h5"), 2, words);
}

Test(merge, refuses_shards_of_another_run) {
    save_shard("a.h5", 0, 2);
    Results others[4];
    for (int i = 0; i < COUNT_OF(others); i++) others[i] = invented_description(2, 5);
    others[0].seed = 1;
    others[1].scenario = "{}";
    others[2].dice_version = 2;
    others[3].sampled = true;
    const char *const words[] = {"another seed", "a different scenario", "the dice of another", "--samples"};
    for (int i = 0; i < COUNT_OF(others); i++) expect_stranger(others[i], words[i]);
    expect_stranger(invented_description(2, 6), "another number of fights");
}

Test(merge, never_replaces_a_shard) {
    save_shard("a.h5", 0, 2);
    save_shard("b.h5", 1, 2);
    expect_failure(AFFRAY("merge", "a.h5", "b.h5", "-o", "a.h5"), 2, "one of the inputs");
}

Test(merge, checks_the_bounds_that_shards_cannot) {
    scratch_write("duel.yaml", "party: {hero: {use: fighter, level: 1}}\n"
                               "foes: {giant: {use: baseline, level: 9}}\n"
                               "sweep: {foes.giant.count: [1, 2]}\n"
                               "expect: [{win_rate: {min: 90%}}]\n"
                               "fights: 100\n");
    AFFRAY_OK("run", "duel.yaml", "--shard", "0/2", "-o", "parts/0.h5");
    AFFRAY_OK("run", "duel.yaml", "--shard", "1/2", "-o", "parts/1.h5");
    expect_failure(AFFRAY("merge", "parts", "-o", "whole.h5"), 1, "expect failed");
    cr_expect(scratch_exists("whole.h5"));
}
