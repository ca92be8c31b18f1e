/* Input past each limit is refused by name, in a process that may not take 1 GB. */
#include "tests/sim/scenario/loading.h"

/* AddressSanitizer reserves terabytes of addresses. */
#ifdef __SANITIZE_ADDRESS__
#define CAP ""
#else
#define CAP "ulimit -v 1000000; "
#endif

static void expect_limit(const char *text, const char *words) {
    scratch_write("big.yaml", text);
    expect_failure(shell_run(CAP "OMP_NUM_THREADS=2 $AFFRAY check big.yaml"), 2, words);
}

/* In the piece, `#` stands for its number and `@` for the number before. */
static const char *repeated(const char *start, const char *piece, int count, const char *end) {
    Text text = {0};
    text_add(&text, start);
    for (int i = 1; i <= count; i++)
        for (const char *c = piece; *c; c++)
            if (*c == '#' || *c == '@')
                text_format(&text, "%d", i - (*c == '@'));
            else
                text_add_char(&text, *c);
    text_add(&text, end);
    return kept(&text);
}

Test(limits, the_size_of_a_file) {
    expect_limit(repeated(DUEL, "                               \n", 1 << 19, ""), "the limit is 16 MB");
}

Test(limits, nodes) {
    expect_limit(repeated("name: [", "a,", 1000001, "]"), "1,000,000 nodes");
    expect_limit(repeated("a0: &a0 [x]\n", "a#: &a# [*a@, *a@, *a@, *a@]\n", 30, ""), "1,000,000 nodes");
    expect_limit(repeated(PARTY_LINE "foes: {f: {use: a25}}\nlibrary:\n a0: {}\n",
                          " a#: {summons: {x: {use: a@}, y: {use: a@}}}\n", 25, ""),
                 "1,000,000 nodes");
}

Test(limits, nesting) {
    expect_limit(repeated("name: ", "[", 100000, ""), "the limit is 64");
    expect_limit(repeated("a0: &a0 [x]\n", "a#: &a# [*a@]\n", 70, ""), "the limit is 64");
    expect_limit(repeated(DUEL "rules:\n max_rounds: ", "(", 100000, "1"), "the limit is 64");
    expect_limit(repeated(DUEL "library:\n a0: {}\n", " a#: {use: a@}\n", 40, ""), "the limit is 32");
}

Test(limits, points_and_axes) {
    expect_limit(DUEL "sweep: {foes.orc.hp: {from: 1, to: 2000000000}}", "the limit is 1,000,000");
    expect_limit(DUEL "sweep: {foes.orc.hp: {from: 1, to: 1001}, party.jak.hp: {from: 1, to: 1000}}",
                 "the limit is 1,000,000");
    expect_limit(repeated(DUEL "sweep:\n", " a#: {cases: {only: {}}}\n", 25, ""), "the limit is 24");
}

Test(limits, creatures_and_their_figures) {
    expect_limit(DUEL "set: {foes.orc.count: 64}", "the limit is 64");
    expect_limit(repeated(PARTY_LINE "foes:\n", " f#: {use: baseline}\n", 5000, ""), "the limit is 64");
    expect_limit(DUEL "set: {foes.orc.hp: 1000001}", "the limit is 1 to 1000000");
    expect_limit(DUEL "set: {foes.orc.attacks.club.damage: 1000001}", "to 1000000");
    expect_limit(DUEL "set: {foes.orc.attacks.club.damage: 1001d6}", "the limit is 1000d1000");
}

Test(limits, rounds_and_fights) {
    expect_limit(DUEL "rules: {max_rounds: 1001}", "the limit is 1 to 1000");
    expect_limit(DUEL "fights: 1000000000001", "the limit is 1 to 1000000000000");
    expect_limit(DUEL "fights: 0", "the limit is 1 to");
}

Test(limits, a_flood_of_errors_is_cut_short) {
    expect_limit(repeated(DUEL, "key#: 1\n", 100000, ""), "and more, which are not listed");
}
