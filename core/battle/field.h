/* The creatures of a battle and how they stand. Each fight begins as a copy of its plan's opening field. */
#pragma once

#include "core/battle/battle.h"

typedef struct {
    const Kind *kind;
    Set bit;     /* itself; empty for an army */
    Set engaged; /* may still hold creatures that have gone down: read it through engaged_with() */
    Set mob;     /* those who share its wounds, or just itself */
    Set times;   /* who holds effects that its turn will end */
    Pcg dice;
    uint64_t stream_label;
    Labels labels;
    uint64_t spent; /* the limit bits of what it has used up */
    int32_t margin; /* hit points above its line */
    int32_t temp_hp;
    int16_t stats[STAT_COUNT]; /* as they stand, but for what is situational */
    Stats situational;
    Conditions conditions;
    uint16_t entry;
    int16_t recoveries, recoveries_lacked;
    int8_t escalates;           /* all ones if it adds the escalation die */
    uint8_t slot, side, leader; /* the leader is the first of those that arrived with it */
    uint8_t place;              /* in the order */
    uint8_t active_count, failed_death_saves;
    bool has_rallied, has_interrupted;
} Creature;

typedef struct Field {
    Set side[SIDE_COUNT];
    Set standing, dying, fallen, dead;
    Set members; /* the party itself, without its summons */
    Set at_back;
    Set roll_initiative;
    Set resourceful, with_brief_counters, with_auras, fearsome;
    Set gripped;                            /* grabbed or grappled */
    Set with_traits;                        /* holding a status that has traits */
    Set watched_attackers, watched_targets; /* somebody may react to their attacks, or to attacks on them */
    Set watched_wounds;                     /* damage to them is more than a subtraction */
    Set watched[EVENT_COUNT];               /* the subjects that somebody may react to */
    Set listening[EVENT_COUNT];             /* those who may react to other subjects than themselves */
    int count;
    Creature creatures[MAX_CREATURES]; /* last, so that a copy can stop after the slots in use */
} Field;

static inline size_t field_size(int count) {
    return offsetof(Field, creatures) + (size_t)count * sizeof(Creature);
}

/* A creature of this kind at full health, in no slot. */
Creature creature_make(const Kind *kind, int copy);

/* Adds as many as fit, as one mob, and returns them. */
Set field_enter(Field *field, const Kind *kind, int count);

/* Marks the events that these abilities of the listener wait for. */
void field_listen(Field *field, const Creature *listener, Abilities abilities);
