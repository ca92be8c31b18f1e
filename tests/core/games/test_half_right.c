#include "tests/core/games/figures.h"

Test(half_right, an_even_table_is_binomial) {
    const Node *point = play("{game: half-right, players: 8, known_by: 40%, misjudgement: 0%}");
    double wins = binomial(7, 3, 0.4);
    expect_figure(point, "metrics/win_rate", wins);
    expect_figure(point, "metrics/near_miss_rate", binomial(7, 2, 0.4) + binomial(7, 4, 0.4));
    expect_figure(point, "metrics/no_winner_rate", pow(1 - wins, 8));
    expect_figure(point, "metrics/big_win_rate", 0);
}

Test(half_right, an_odd_table_has_a_small_win_and_a_big_one) {
    const Node *point = play("{game: half-right, players: 7, asker_knows: false, misjudgement: 0%}");
    expect_figure(point, "metrics/small_win_rate", binomial(6, 3, 0.5));
    expect_figure(point, "metrics/big_win_rate", binomial(6, 4, 0.5));
    expect_figure(point, "metrics/near_miss_rate", binomial(6, 2, 0.5) + binomial(6, 5, 0.5));
}

/* With a chance that is uniform from 0 to 1, every count of those who know is as likely. */
Test(half_right, the_widest_misjudgement_makes_every_count_alike) {
    expect_figure(play("{game: half-right, players: 10, misjudgement: 50%}"), "metrics/win_rate", 1.0 / 10);
}
