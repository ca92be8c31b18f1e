/* Half-Right, by Rob Heinsoo: ask a question that just half of the table can answer. */
#include "core/game.h"
#include "core/pcg.h"

typedef struct {
    int32_t players;
    bool asker_knows;
    Share known_by, misjudgement;
} Rules;

static const Setting SETTINGS[] = {
    {"players", SETTING_INTEGER, "8", "How many are at the table; each asks one question", 2, 1000,
     .offset = offsetof(Rules, players)},
    {"asker_knows", SETTING_FLAG, "true", "The asker counts as knowing the answer",
     .offset = offsetof(Rules, asker_knows)},
    {"known_by", SETTING_SHARE, "50%",
     "The chance that the asker aims for, that another player knows the answer",
     .offset = offsetof(Rules, known_by)},
    {"misjudgement", SETTING_SHARE, "20%", "How far, either way, each question's chance may be from that",
     .offset = offsetof(Rules, misjudgement)},
};

typedef enum { WIN, EVEN_WIN, SMALL_WIN, BIG_WIN, NEAR_MISS, NO_WINNER, MISS } Verdict;

static const Metric METRICS[] = {
    [WIN] = {"win_rate", METRIC_SHARE, "win", "Questions that win", true},
    [EVEN_WIN] = {"even_win_rate", METRIC_SHARE, "even win",
                  "Questions that exactly half of an even table know"},
    [SMALL_WIN] = {"small_win_rate", METRIC_SHARE, "small win",
                   "Questions that half of an odd table know, rounded down", true},
    [BIG_WIN] = {"big_win_rate", METRIC_SHARE, "big win",
                 "Questions that half of an odd table know, rounded up", true},
    [NEAR_MISS] = {"near_miss_rate", METRIC_SHARE, "near miss", "Questions that are one player off a win",
                   true},
    [NO_WINNER] = {"no_winner_rate", METRIC_RATE, "no winner", "Games in which nobody's question wins", true},
};

static int64_t divisor(const void *rules, const Metric *metric) {
    return metric->kind == METRIC_SHARE ? ((const Rules *)rules)->players : 1;
}

static double uniform(Pcg *dice) { return (double)(pcg_next(dice) >> 11) * 0x1p-53; }

static int count_knowing(const Rules *rules, Pcg dice) {
    double chance =
        share_value(rules->known_by) + share_value(rules->misjudgement) * (2 * uniform(&dice) - 1);
    int knowing = rules->asker_knows;
    for (int other = 1; other < rules->players; other++) knowing += uniform(&dice) < chance;
    return knowing;
}

static Verdict judge(int knowing, int players) {
    int half_down = players / 2;
    int half_up = players - half_down;
    if (knowing == half_down) return half_down == half_up ? EVEN_WIN : SMALL_WIN;
    if (knowing == half_up) return BIG_WIN;
    return knowing == half_down - 1 || knowing == half_up + 1 ? NEAR_MISS : MISS;
}

static bool play(const void *game_rules, Trial *trial, int64_t *row) {
    static const char *const TOLD[] = {[EVEN_WIN] = "a win",
                                       [SMALL_WIN] = "a small win",
                                       [BIG_WIN] = "a big win",
                                       [NEAR_MISS] = "a near miss",
                                       [MISS] = "a miss"};
    const Rules *rules = game_rules;
    uint64_t key = trial_key(trial->seed, trial->number);
    observer_tell(trial->observer, NOTE_HEADING, "A table of %d", rules->players);
    for (int asker = 0; asker < rules->players; asker++) {
        int knowing = count_knowing(rules, (Pcg){key_with(key, (uint64_t)asker)});
        Verdict verdict = judge(knowing, rules->players);
        if (verdict != MISS) row[verdict]++;
        observer_tell(trial->observer, NOTE_ACTION, "Player %d asks, and %d of %d know%s: %s", asker + 1,
                      knowing, rules->players, knowing == 1 ? "s" : "", TOLD[verdict]);
    }
    row[WIN] = row[EVEN_WIN] + row[SMALL_WIN] + row[BIG_WIN];
    row[NO_WINNER] = !row[WIN];
    return true;
}

const Game half_right_game = {
    .name = "half-right",
    .help = "Half-Right: each player asks a question, and wins if half of the table knows the answer",
    .trial_noun = "game",
    .settings = &(const Table){"scenario", SETTINGS, COUNT_OF(SETTINGS), sizeof(Rules)},
    .metrics = METRICS,
    .metric_count = COUNT_OF(METRICS),
    .divisor = divisor,
    .play = play,
};
