/* An entry of a scenario, with every figure worked out: what its creatures have in common. */
#pragma once

#include "core/battle/ability.h"

typedef enum { RESETS_BATTLE, RESETS_DAY, RESETS_ROUND, RESETS_TURN } Resets;

typedef struct {
    const char *name;
    int16_t start, max;
    Resets resets;
} Counter;

typedef enum { DAILIES_PACE, DAILIES_NOVA, DAILIES_NEVER } Dailies;

enum {
    IMMUNE_TO_ONGOING = 1,
    IMMUNE_TO_OPPORTUNITY_ATTACKS = 2,
    IMMUNE_TO_MISS_DAMAGE = 4,
    IMMUNE_TO_CRITS = 8,
};

#define NEVER INT32_MIN

struct Kind {
    /* Hit points are held as a margin above the line, which is 0 outside honorable combat. */
    int32_t max_hp, line;
    int32_t rally_margin;    /* it wants to rally at or below this; or NEVER */
    int32_t troubled_margin; /* the same, but no lower than 0 */
    const Attack *routine;   /* the one melee swing that is all its turn, while it is not busy; or NULL */
    Pick pick;
    Side side;
    bool hero, mook, escalator, at_back, summoned;
    Strength strength;
    bool large, big; /* in size; in size or strength */

    Abilities standard_attacks, quick_actions, standard_powers;
    Abilities basic_only; /* what is left to the hampered */
    const Attack *basic, *opportunity;
    Share stunt_rate, foul_rate;

    int32_t level, initiative, recoveries;
    Dice recovery;
    bool has_recovery;
    int16_t stats[STAT_COUNT]; /* printed, plus the traits that always hold */
    int16_t printed_pd, printed_md;
    Stats situational; /* those that cannot be kept as a sum */
    Labels labels;
    int32_t fear;

    uint8_t resists_below[DAMAGE_TYPE_COUNT];
    uint16_t vulnerable_types, immune_types;
    Conditions immune_conditions;
    unsigned immunities;

    int32_t skill;
    bool has_skill, free_hand;
    int16_t checks[ABILITY_SCORE_COUNT];

    Abilities reactions[EVENT_COUNT];
    bool reacts;                /* to any event at all */
    Abilities modifiers, auras; /* traits with no event: those for itself, and those for others */
    Abilities limited;          /* by the place of their limit_bit */
    Abilities attacks;          /* all of them, for `odds` */
    Counter counters[MAX_COUNTERS];
    int counter_count;
    bool has_resources;              /* it has something to count: uses, counters or summons */
    uint64_t daily_bits, paced_bits; /* its daily uses, and those that pacing may hold back */
    Dailies dailies;
    Share rest_until;

    const char *name;
    int entry; /* its place in the tallies */
    uint64_t stream_label;
    Dice count;
};
