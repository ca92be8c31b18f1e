/* A fight in progress, and the small questions that every rule asks of it. */
#pragma once

#include "core/battle/field.h"

/* The rules are compiled more than once: file by file with an observer, for replays, odds and scripted dice,
 * and as one unit without it for each instruction set (see core/engines/). */
#ifdef ENGINE_UNIT
#define RULE static __attribute__((unused))
#define HOT_RULE static ALWAYS_INLINE
#define COLD_RULE static OUT_OF_LINE __attribute__((unused))
#define OBSERVED false
#else
#define RULE
#define HOT_RULE
#define COLD_RULE
#define OBSERVED true
#endif

enum { MAX_ACTIVE = 255, MAX_CHAIN = 64, MAX_FIRINGS = 1000000 };
#define NO_INITIATIVE INT64_MIN /* of those who join later, and act last */
enum { SLOTS_WITH_ARMIES = MAX_CREATURES + SIDE_COUNT };

/* A Lasting on a creature. */
typedef struct {
    const Lasting *what;
    int32_t amount;
    uint8_t source;
    uint8_t until;
    union {
        uint8_t beneficiary; /* of an aim or an exploit */
        uint8_t failures;    /* against a last gasp */
    };
    bool ends_this_turn;
} Active;

/* How far one limited ability has been used. Set up at its first use, so most fights never touch it. */
typedef struct {
    int32_t last_turn;
    int16_t last_round, in_turn, in_round;
    int16_t battle_left, day_left; /* -1 where there is no limit, or it is still to be rolled */
} Charge;

typedef struct {
    uint64_t touched; /* the limit bits whose charges are set up */
    Set summons;
    int16_t counters[MAX_COUNTERS];
    int dailies_left; /* in this battle, when pacing them */
    Charge charges[MAX_LIMITED_USES];
} Resources;

typedef enum { UNDECIDED, FLED, FORFEITED, FOES_FORFEITED, FAULTED } Verdict;

/* What starts from zero in each battle. */
typedef struct {
    Creature *actor;
    Set may_move; /* the actor, until it spends its move */
    Set in_order; /* by place: those whose turns still matter */
    uint64_t battle_key, round_key;
    uint64_t next_round_key; /* worked out ahead, so that the first turn of a round need not wait for it */
    int round, escalation;
    Facts facts; /* of those two */
    int32_t turn;
    bool over;
    Verdict verdict;
    int chain, firings;
    int32_t turn_grabber_was_hit;
    int32_t turn_of_quick_action; /* the last that had one */
    int32_t prevented;            /* of the damage that is about to be taken */
    Set acting_again;             /* in the midst of an extra action */
    int lower_die;                /* of the last attack that rolled two */
    const Active *saved_against;  /* while a save is being announced */
    bool order_is_stale;

    int army_dice[SIDE_COUNT];
    bool holding_firm, momentum_tried, momentum_lost;
} Progress;

typedef struct {
    const Battle *battle;
    Trial *trial;
    int64_t *counts;                        /* by BattleMetric */
    int64_t (*entries)[ENTRY_METRIC_COUNT]; /* by entry, then EntryMetric */
    Progress now;
    Creature *order[MAX_CREATURES];
    int64_t initiative[MAX_CREATURES]; /* by slot: the higher acts first */
    Pcg stunt_dice;
    Field field;
    Creature armies[SIDE_COUNT];
    uint32_t
        status_events[MAX_CREATURES]; /* for those with traits, a bit for each event that they wait for */
    uint64_t
        has_held[MAX_CREATURES]; /* for those that hold any: a bit for each identity, to spare a search */
    Resources resources[SLOTS_WITH_ARMIES];
    Active active[MAX_CREATURES][MAX_ACTIVE];
    char names[SLOTS_WITH_ARMIES][MAX_NAME_BYTES + 8];
} Fight;

/* The story, for an observer: a heading, what somebody does, and what comes of it. */
#define TELL(f, kind, ...) (OBSERVED ? observer_tell((f)->trial->observer, kind, __VA_ARGS__) : (void)0)
#define HEADING(f, ...) TELL(f, NOTE_HEADING, __VA_ARGS__)
#define SAY(f, ...) TELL(f, NOTE_ACTION, __VA_ARGS__)
#define NOTE(f, ...) TELL(f, NOTE_DETAIL, __VA_ARGS__)

#define EACH_CREATURE(f, creature, set) \
    for (Set creature##_rest = (set); creature##_rest; creature##_rest = 0) \
        for (Creature *creature = NULL; \
             creature##_rest && ((creature) = first_of(f, creature##_rest), true); \
             creature##_rest &= creature##_rest - 1)

static inline int min_of(int a, int b) { return a < b ? a : b; }
static inline int max_of(int a, int b) { return a > b ? a : b; }

static inline Creature *on_field(Fight *f, size_t slot) {
    Creature *c = &f->field.creatures[slot];
    SETTLE(c);
    return c;
}

static inline Creature *first_of(Fight *f, Set set) { return on_field(f, (size_t)set_first(set)); }

static inline Creature *in_slot(Fight *f, int slot) {
    return slot < MAX_CREATURES ? &f->field.creatures[slot] : &f->armies[slot - MAX_CREATURES];
}

static inline const char *name_of(const Fight *f, const Creature *c) { return f->names[c->slot]; }
static inline int32_t hp_of(const Creature *c) { return c->margin + c->kind->line; }
static inline int32_t full_margin(const Creature *c) { return c->kind->max_hp - c->kind->line; }
static inline bool is_army(const Creature *c) { return !c->bit; }
static inline bool is_staggered(const Creature *c) { return 2 * hp_of(c) <= c->kind->max_hp; }
static inline bool is_standing(const Fight *f, const Creature *c) { return f->field.standing & c->bit; }
static inline bool is_dead(const Fight *f, const Creature *c) { return f->field.dead & c->bit; }
static inline bool has(const Creature *c, Condition condition) {
    return c->conditions & CONDITION(condition);
}
static inline bool is_disabled(const Creature *c) { return has(c, STUNNED) || has(c, HELPLESS); }

/* An army is never on the field, and nothing stops it. */
static inline bool can_act(const Fight *f, const Creature *c) {
    return (f->field.standing & c->bit) == c->bit && !is_disabled(c);
}

static inline Set enemies_of(const Fight *f, const Creature *c) {
    return f->field.standing & ~f->field.side[c->side];
}

static inline Set allies_of(const Fight *f, const Creature *c) {
    return f->field.side[c->side] & f->field.standing & ~c->bit;
}

/* Those who share its wounds, or just itself. */
static inline Set mob_of(const Creature *c) {
    return c->kind->mook ? (set_of(c->last_follower) << 1) - set_of(c->leader) : c->bit;
}

static inline Set engaged_with(const Fight *f, const Creature *c) { return c->engaged & f->field.standing; }

/* Has the sign of its health less the share. */
static inline int64_t compare_health(const Creature *c, Share share) {
    return (int64_t)c->margin * share.whole - (int64_t)share.part * full_margin(c);
}

static inline void set_escalation(Fight *f, int escalation) {
    f->now.escalation = escalation;
    f->now.facts = fact_of(ESCALATION_GAUGE, escalation) | fact_of(ROUND_GAUGE, f->now.round);
}

static inline void set_counter(Fight *f, Creature *c, int counter, int value) {
    Gauge gauge = COUNTER_GAUGE(counter);
    f->resources[c->slot].counters[counter] = (int16_t)value;
    c->counter_facts = (uint32_t)((c->counter_facts & ~facts_of_gauge(gauge)) | fact_of(gauge, value));
}

/* To be called whenever somebody goes down or gets up. Loops over turns, swings and rows stop once it is
 * over. */
static inline void look_for_the_end(Fight *f) {
    const Field *field = &f->field;
    f->now.over = (f->now.verdict != UNDECIDED) | !(field->standing & field->side[PARTY]) |
                  !(field->standing & field->side[FOES]);
}

static inline void end_by(Fight *f, Verdict verdict) {
    f->now.verdict = verdict;
    f->now.over = true;
}
