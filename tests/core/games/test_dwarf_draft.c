#include "tests/core/games/figures.h"

/* Tile N has strength N in every round. */
static const char *ranked(int tiles, int players, const char *method) {
    const char *text = FORMAT("game: dwarf-draft\nplayers: %d\nmethod: %s\ntiles:\n", players, method);
    for (int n = 1; n <= tiles; n++)
        text = FORMAT("%s  t%d: {round_1: %d, round_2: %d, round_3: %d}\n", text, n, n, n, n);
    return text;
}

Test(dwarf_draft, a_free_pick_takes_the_best_left) {
    const Node *point = play(ranked(10, 3, "free"));
    expect_figure(point, "metrics/gap", 3 * (10 - 8));
    expect_figure(point, "tiles/t8/played_rate", 1);
    expect_figure(point, "tiles/t7/played_rate", 0);
}

Test(dwarf_draft, a_draw_is_hypergeometric) {
    const Node *point = play(ranked(10, 2, "draw"));
    expect_figure(point, "tiles/t1/played_rate", 0.6);
    expect_figure(point, "tiles/t10/played_rate", 0.6);
    expect_figure(point, "metrics/score", 3 * 5.5);
}

/* A dealt tile sits out if the three others in its packet are all better. */
Test(dwarf_draft, a_draft_of_three_players_leaves_out_the_worst_of_each_packet) {
    const Node *point = play(ranked(15, 3, "draft"));
    for (int n = 1; n <= 15; n++)
        expect_figure(point, FORMAT("tiles/t%d/played_rate", n),
                      12.0 / 15 * (1 - choose(15 - n, 3) / choose(14, 3)));
}

Test(dwarf_draft, tiles_are_played_in_the_order_that_scores_most) {
    const char *text = "game: dwarf-draft\nmethod: draw\ntiles:\n";
    for (int n = 0; n < 6; n++)
        text = FORMAT("%s  t%d: {round_1: %d, round_2: %d, round_3: %d}\n", text, n, n % 3 == 0, n % 3 == 1,
                      n % 3 == 2);
    /* A point for each round that one of its three tiles is made for. */
    expect_figure(play(text), "metrics/score", 3 * (1 - choose(4, 3) / choose(6, 3)));
}

Test(dwarf_draft, too_few_tiles_are_refused) {
    scratch_write("game.yaml", ranked(11, 3, "draft"));
    expect_failure(AFFRAY("check", "game.yaml"), 2, "too few tiles");
}
