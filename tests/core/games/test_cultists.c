#include "tests/core/games/figures.h"

#define DECK(more) play("{game: cultists, " more "}")

Test(cultists, the_first_pass_through_the_deck_is_hypergeometric) {
    const Node *point = DECK("turns: 10, gain_rate: 100%, advance_rate: 100%, special_rate: 0%");
    expect_figure(point, "metrics/extra_spaces", 10 * 13.0 / 18);
    expect_figure(point, "metrics/cards_held", 10 * 5.0 / 18);
    expect_figure(point, "metrics/reshuffles", 0);
}

Test(cultists, draws_that_find_no_card_are_binomial) {
    double surplus = 0;
    for (int draws = 19; draws <= 30; draws++) surplus += (draws - 18) * binomial(30, draws, 0.6);
    expect_figure(DECK("turns: 30, gain_rate: 60%, advance_rate: 0%, special_rate: 0%"),
                  "metrics/empty_draws", surplus);
}

Test(cultists, the_discards_are_reshuffled_only_when_a_card_must_be_drawn) {
#define ALL_USED "gain_rate: 100%, advance_rate: 100%, special_rate: 100%, "
    expect_figure(DECK(ALL_USED "turns: 36"), "metrics/reshuffles", 1);
    const Node *point = DECK(ALL_USED "turns: 37");
    expect_figure(point, "metrics/reshuffles", 2);
    expect_figure(point, "metrics/specials_used", 10 + 5.0 / 18);
}
