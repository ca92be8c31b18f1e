/* Rob Heinsoo's dwarf draft for Dice Miner: three ways to share out the dwarf tiles. */
#include "core/game.h"
#include "core/pcg.h"

enum { ROUNDS = 3, MOST_PLAYERS = 8, MOST_TILES = 64, LARGEST_DEAL = 4, NO_TILE = -1 };
enum { FREE, DRAW, DRAFT };

typedef struct {
    int32_t strength[ROUNDS];
} Tile;

typedef struct {
    int32_t players;
    int method;
    Items tiles;
} Rules;

#define STRENGTH(round) \
    { \
        "round_" #round, SETTING_INTEGER, NULL, "Its strength in round " #round, 0, 1000, \
            .flags = SETTING_REQUIRED, .offset = offsetof(Tile, strength[(round)-1]) \
    }

static const Setting TILE_SETTINGS[] = {STRENGTH(1), STRENGTH(2), STRENGTH(3)};

static const Setting SETTINGS[] = {
    {"players", SETTING_INTEGER, "2", "How many are playing", 2, MOST_PLAYERS,
     .offset = offsetof(Rules, players)},
    {"method", SETTING_WORD, "draft", "Each picks one tile for the whole game, draws three, or drafts three",
     .words = (const char *const[]){"free", "draw", "draft", NULL}, .offset = offsetof(Rules, method)},
    {"tiles", SETTING_RECORD, NULL, "The pool of dwarves, by name",
     .table = &(const Table){"tile", TILE_SETTINGS, ROUNDS, sizeof(Tile)}, .shape = SHAPE_NAMED,
     .flags = SETTING_REQUIRED, .offset = offsetof(Rules, tiles)},
};

enum { GAP, TILES_PLAYED, MEAN_SCORE, TIE_RATE, METRIC_COUNT };

static const Metric METRICS[METRIC_COUNT] = {
    [GAP] = {"gap", METRIC_MEAN, "gap", "The strongest player's score less the weakest's", true},
    [TILES_PLAYED] = {"tiles_played", METRIC_MEAN, "tiles played", "Different tiles that came into play",
                      true},
    [MEAN_SCORE] = {"score", METRIC_MEAN, "score", "A player's strength over the three rounds", true},
    [TIE_RATE] = {"tie_rate", METRIC_RATE, "tie", "Games in which all the players were equally strong"},
};
static const Metric TILE_METRIC = {"played_rate", METRIC_RATE, "played", "Games in which the tile was played",
                                   true};

static int count_tiles(const void *rules) { return ((const Rules *)rules)->tiles.count; }
static const char *label_tile(const void *rules, int tile) {
    return ((const Rules *)rules)->tiles.names[tile];
}

static int64_t divisor(const void *rules, const Metric *metric) {
    return metric == &METRICS[MEAN_SCORE] ? ((const Rules *)rules)->players : 1;
}

static int deal_size(const Rules *rules) {
    if (rules->method == FREE) return 1;
    return rules->method == DRAFT && rules->players == 3 ? LARGEST_DEAL : ROUNDS;
}

static const char *check(const void *game_rules, const char **setting) {
    const Rules *rules = game_rules;
    *setting = "tiles";
    if (rules->tiles.count > MOST_TILES) return "there are too many tiles; the limit is 64";
    if (rules->tiles.count >= rules->players * deal_size(rules)) return NULL;
    return "there are too few tiles: each player needs one with `free`, and otherwise three, or four in a "
           "draft of three players";
}

/* A tile for each round. */
typedef struct {
    int tiles[ROUNDS];
} Hand;

static int score_of(const Rules *rules, Hand hand) {
    const Tile *tiles = rules->tiles.values;
    int score = 0;
    for (int round = 0; round < ROUNDS; round++)
        if (hand.tiles[round] != NO_TILE) score += tiles[hand.tiles[round]].strength[round];
    return score;
}

/* The hand with one more tile, in the order that scores most. A free pick fills every round. */
static Hand hand_with(const Rules *rules, Hand hand, int tile) {
    static const int ORDERS[][ROUNDS] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    if (rules->method == FREE) return (Hand){{tile, tile, tile}};
    int empty = 0;
    while (empty < ROUNDS - 1 && hand.tiles[empty] != NO_TILE) empty++;
    hand.tiles[empty] = tile;
    Hand best = hand;
    for (int i = 1; i < (int)COUNT_OF(ORDERS); i++) {
        Hand other = {{hand.tiles[ORDERS[i][0]], hand.tiles[ORDERS[i][1]], hand.tiles[ORDERS[i][2]]}};
        if (score_of(rules, other) > score_of(rules, best)) best = other;
    }
    return best;
}

/* Takes the tile that adds most to the hand. The offer is shuffled, so ties fall at random. */
static int take_best(const Rules *rules, Hand *hand, int *offer, int count) {
    int best = 0;
    int best_score = -1;
    for (int i = 0; i < count; i++) {
        int score = offer[i] == NO_TILE ? -1 : score_of(rules, hand_with(rules, *hand, offer[i]));
        if (score <= best_score) continue;
        best = i;
        best_score = score;
    }
    int tile = offer[best];
    offer[best] = NO_TILE;
    *hand = hand_with(rules, *hand, tile);
    return tile;
}

static void share_out(const Rules *rules, const Trial *trial, Hand *hands) {
    static const char *const VERBS[] = {[FREE] = "picks", [DRAW] = "draws", [DRAFT] = "keeps"};
    Pcg dice = {trial_key(trial->seed, trial->number)};
    int pool[MOST_TILES] = {0};
    for (int tile = 0; tile < rules->tiles.count; tile++) {
        int place = (int)pcg_below(&dice, (uint64_t)tile + 1);
        pool[tile] = pool[place];
        pool[place] = tile;
    }
    int size = rules->method == FREE ? rules->tiles.count : deal_size(rules);
    for (int pick = 0; pick < (rules->method == FREE ? 1 : ROUNDS); pick++)
        for (int player = 0; player < rules->players; player++) {
            int passes = rules->method == DRAFT ? pick : 0;
            int packet = rules->method == FREE ? 0 : (player + rules->players - passes) % rules->players;
            int tile = take_best(rules, &hands[player], &pool[packet * size], size);
            observer_tell(trial->observer, NOTE_ACTION, "Player %d %s %s", player + 1, VERBS[rules->method],
                          label_tile(rules, tile));
        }
}

static bool play(const void *game_rules, Trial *trial, int64_t *row) {
    const Rules *rules = game_rules;
    Hand hands[MOST_PLAYERS];
    for (int player = 0; player < MOST_PLAYERS; player++) hands[player] = (Hand){{NO_TILE, NO_TILE, NO_TILE}};
    observer_tell(trial->observer, NOTE_HEADING, "Sharing out the dwarves");
    share_out(rules, trial, hands);
    observer_tell(trial->observer, NOTE_HEADING, "The three rounds");
    int weakest = INT32_MAX;
    int strongest = 0;
    for (int player = 0; player < rules->players; player++) {
        const int *tiles = hands[player].tiles;
        int score = score_of(rules, hands[player]);
        if (score < weakest) weakest = score;
        if (score > strongest) strongest = score;
        row[MEAN_SCORE] += score;
        for (int round = 0; round < ROUNDS; round++) row[METRIC_COUNT + tiles[round]] = 1;
        observer_tell(trial->observer, NOTE_ACTION, "Player %d plays %s, %s and %s, for %d", player + 1,
                      label_tile(rules, tiles[0]), label_tile(rules, tiles[1]), label_tile(rules, tiles[2]),
                      score);
    }
    for (int tile = 0; tile < rules->tiles.count; tile++) row[TILES_PLAYED] += row[METRIC_COUNT + tile];
    row[GAP] = strongest - weakest;
    row[TIE_RATE] = strongest == weakest;
    return true;
}

const Game dwarf_draft_game = {
    .name = "dwarf-draft",
    .help = "The dwarf draft for Dice Miner: players pick, draw or draft their dwarf tiles",
    .trial_noun = "game",
    .settings = &(const Table){"scenario", SETTINGS, COUNT_OF(SETTINGS), sizeof(Rules)},
    .check = check,
    .metrics = METRICS,
    .metric_count = METRIC_COUNT,
    .breakdowns = &(const Breakdown){"tile", "tiles", &TILE_METRIC, 1, NULL, count_tiles, label_tile},
    .breakdown_count = 1,
    .divisor = divisor,
    .play = play,
};
