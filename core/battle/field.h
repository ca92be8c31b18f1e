/* The creatures of a battle and how they stand. Each fight begins as a copy of its plan's opening field. */
#pragma once

#include "core/battle/battle.h"

typedef struct {
    const Kind *kind;
    Set bit;     /* itself; empty for an army */
    Set engaged; /* may still hold creatures that have gone down: read it through engaged_with() */
    Set times;   /* who holds effects that its turn will end */
    Pcg dice;
    uint64_t stream_label;
    Labels labels;
    uint64_t spent;       /* the limit bits of what it has used up */
    int64_t damage_taken; /* tallied as the battle ends, which is quicker than by entry at each blow */
    int32_t margin;       /* hit points above its line */
    int32_t temp_hp;
    uint32_t counter_facts;
    int16_t stats[STAT_COUNT]; /* as they stand, but for what is situational */
    Stats situational;
    Conditions conditions;
    uint16_t entry;
    int16_t recoveries, recoveries_lacked;
    int8_t escalates; /* all ones if it adds the escalation die */
    uint8_t slot, side;
    uint8_t leader, last_follower; /* the first and the last of those that arrived with it */
    uint8_t place;                 /* in the order */
    Pick pick;                     /* its kind's, one load nearer */
    uint8_t active_count;
    unsigned failed_death_saves : 6;
    bool has_rallied : 1, has_interrupted : 1;
    uint8_t upkeep; /* what the end of its turn has to see to */
} Creature;

_Static_assert(sizeof(Creature) == 128, "a slot becomes an address by one shift");

enum { UPKEEP_ONGOING = 1, UPKEEP_SAVES = 2 };

typedef struct Field {
    Set side[SIDE_COUNT];
    Set standing, dying, fallen, dead;
    Set fled;    /* they are among the dead too, for every rule but the tallies */
    Set members; /* the party itself, without its summons */
    Set at_back, mooks;
    Set roll_initiative;
    Set resourceful, with_recoveries, with_brief_counters, with_auras, fearsome;
    Set gripped;     /* grabbed or grappled */
    Set with_traits; /* holding a status that has traits */
    /* The rest may hold more creatures than they need to, which costs only time. */
    Set busy;                               /* their next turn may be more than their routine attack */
    Set careful_attackers, careful_targets; /* a roll by them, or against them, needs more than kept sums */
    Set heard_attacking[2], heard_attacked[2]; /* somebody listens to such a miss, and to such a hit */
    Set watched_wounds;                        /* damage to them is more than a subtraction */
    Set watched[EVENT_COUNT];                  /* the subjects that somebody may react to */
    Set listening[EVENT_COUNT];                /* those who may react to other subjects than themselves */
    int count;
    Creature creatures[MAX_CREATURES]; /* last, so that a copy can stop after the slots in use */
} Field;

static inline size_t field_size(int count) {
    return offsetof(Field, creatures) + (size_t)count * sizeof(Creature);
}

/* A creature of this kind at full health, in no slot. */
void creature_make(Creature *c, const Kind *kind, int copy);

void field_open(Field *field, const Battle *battle);

/* Adds as many as fit, as one mob, and returns them. */
Set field_enter(Field *field, const Kind *kind, int count);

/* To be called when its stats may have become situational. */
static inline void field_note_stats(Field *field, const Creature *c) {
    int attacking =
        (c->situational & (ATTACKING | STAT(STAT_DAMAGE))) | c->stats[STAT_ROLL] | c->stats[STAT_CRIT_RANGE];
    int attacked = (c->situational & (DEFENSES | STAT(STAT_EXPOSURE) | STAT(STAT_DAMAGE_TAKEN))) |
                   c->stats[STAT_EXPOSURE];
    field->careful_attackers |= attacking ? c->bit : 0;
    field->careful_targets |= attacked ? c->bit : 0;
}

/* Marks the events that these abilities of the listener wait for. */
void field_listen(Field *field, const Creature *listener, Abilities abilities);
