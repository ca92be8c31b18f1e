/* One player's deck of cultists in Wrestlenomicon. */
#include "core/game.h"
#include "core/pcg.h"

/* In the order in which they are sacrificed. */
typedef enum { WILLING, STANDARD, SPECIAL, CARD_KINDS } Card;

static const char *const CARD_NAMES[] = {"a willing sacrifice", "a standard cultist", "a special cultist"};

typedef struct {
    int32_t cards[CARD_KINDS];
    int32_t turns, max_sacrifices;
    Share gain_rate, advance_rate, special_rate;
} Rules;

#define AT(field) .offset = offsetof(Rules, field)

static const Setting SETTINGS[] = {
    {"standard", SETTING_INTEGER, "8", "Standard cultists in the deck", 0, 100, AT(cards[STANDARD])},
    {"willing", SETTING_INTEGER, "5", "Willing sacrifices in the deck", 0, 100, AT(cards[WILLING])},
    {"special", SETTING_INTEGER, "5", "Special cultists, which are never sacrificed", 0, 100,
     AT(cards[SPECIAL])},
    {"turns", SETTING_INTEGER, "20", "How many turns the player has", 1, 1000, AT(turns)},
    {"gain_rate", SETTING_SHARE, "75%", "The chance each turn of gaining the top card", AT(gain_rate)},
    {"advance_rate", SETTING_SHARE, "50%", "The chance each turn of advancing an attack", AT(advance_rate)},
    {"max_sacrifices", SETTING_INTEGER, "2", "The most that are sacrificed to one advance", 0, 200,
     AT(max_sacrifices)},
    {"special_rate", SETTING_SHARE, "25%", "The chance each turn that each special cultist in hand is used",
     AT(special_rate)},
};

enum { EXTRA_SPACES, RESHUFFLES, EMPTY_DRAWS, SPECIALS_USED, CARDS_HELD };

static const Metric METRICS[] = {
    [EXTRA_SPACES] = {"extra_spaces", METRIC_MEAN, "extra spaces", "Spaces that sacrifices added to attacks",
                      true},
    [RESHUFFLES] = {"reshuffles", METRIC_MEAN, "reshuffles", "Times that the discards became the deck", true},
    [EMPTY_DRAWS] = {"empty_draws", METRIC_MEAN, "empty draws", "Draws that found no card", true},
    [SPECIALS_USED] = {"specials_used", METRIC_MEAN, "specials used", "Special cultists that were used",
                       true},
    [CARDS_HELD] = {"cards_held", METRIC_MEAN, "held", "Cards in hand at the end"},
};

/* Drawing at random from counts is the same as drawing from a shuffled pile. */
typedef struct {
    int deck[CARD_KINDS], hand[CARD_KINDS], discards[CARD_KINDS];
    const Observer *observer;
} Piles;

static int size_of(const int *pile) { return pile[WILLING] + pile[STANDARD] + pile[SPECIAL]; }

static void draw(Piles *piles, Pcg *dice, int64_t *row) {
    if (!size_of(piles->deck) && size_of(piles->discards)) {
        for (Card card = WILLING; card < CARD_KINDS; card++) {
            piles->deck[card] = piles->discards[card];
            piles->discards[card] = 0;
        }
        row[RESHUFFLES]++;
        observer_tell(piles->observer, NOTE_ACTION, "Shuffles the discards into a deck of %d",
                      size_of(piles->deck));
    }
    if (!size_of(piles->deck)) {
        row[EMPTY_DRAWS]++;
        observer_tell(piles->observer, NOTE_ACTION, "Finds no card to draw");
        return;
    }
    int place = (int)pcg_below(dice, (uint64_t)size_of(piles->deck));
    Card card = WILLING;
    while (card < SPECIAL && place >= piles->deck[card]) place -= piles->deck[card++];
    piles->deck[card]--;
    piles->hand[card]++;
    observer_tell(piles->observer, NOTE_ACTION, "Gains %s", CARD_NAMES[card]);
}

static void discard(Piles *piles, Card card) {
    piles->hand[card]--;
    piles->discards[card]++;
}

static void advance(Piles *piles, int most, int64_t *row) {
    observer_tell(piles->observer, NOTE_ACTION, "Advances an attack");
    for (Card card = WILLING; card < SPECIAL; card++)
        for (; most && piles->hand[card]; most--) {
            discard(piles, card);
            row[EXTRA_SPACES]++;
            observer_tell(piles->observer, NOTE_DETAIL, "Gives up %s for an extra space", CARD_NAMES[card]);
        }
}

static bool play(const void *game_rules, Trial *trial, int64_t *row) {
    const Rules *rules = game_rules;
    Piles piles = {{rules->cards[WILLING], rules->cards[STANDARD], rules->cards[SPECIAL]},
                   .observer = trial->observer};
    uint64_t key = trial_key(trial->seed, trial->number);
    for (int turn = 1; turn <= rules->turns; turn++) {
        /* Each turn has its own stream, and these come first, so that two decks meet the same turns. */
        Pcg dice = {key_with(key, (uint64_t)turn)};
        bool gains = pcg_chance(&dice, rules->gain_rate);
        bool advances = pcg_chance(&dice, rules->advance_rate);
        observer_tell(trial->observer, NOTE_HEADING, "Turn %d: %d in hand, %d in the deck", turn,
                      size_of(piles.hand), size_of(piles.deck));
        if (gains) draw(&piles, &dice, row);
        if (advances) advance(&piles, rules->max_sacrifices, row);
        for (int held = piles.hand[SPECIAL]; held; held--) {
            if (!pcg_chance(&dice, rules->special_rate)) continue;
            discard(&piles, SPECIAL);
            row[SPECIALS_USED]++;
            observer_tell(trial->observer, NOTE_ACTION, "Uses %s", CARD_NAMES[SPECIAL]);
        }
    }
    row[CARDS_HELD] = size_of(piles.hand);
    return true;
}

const Game cultists_game = {
    .name = "cultists",
    .help = "One player's deck of cultists in Wrestlenomicon",
    .trial_noun = "game",
    .settings = &(const Table){"scenario", SETTINGS, COUNT_OF(SETTINGS), sizeof(Rules)},
    .metrics = METRICS,
    .metric_count = COUNT_OF(METRICS),
    .play = play,
};
