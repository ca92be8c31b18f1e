#include "core/battle/field.h"

#include <string.h>

Creature creature_make(const Kind *kind, int copy) {
    Creature creature = {
        .kind = kind,
        .stream_label = key_with(kind->stream_label, (uint64_t)copy),
        .labels = kind->labels,
        .margin = kind->max_hp - kind->line,
        .situational = kind->situational,
        .entry = (uint16_t)kind->entry,
        .recoveries = (int16_t)kind->recoveries,
        .escalates = kind->escalator ? -1 : 0,
        .side = (uint8_t)kind->side,
    };
    memcpy(creature.stats, kind->stats, sizeof creature.stats);
    return creature;
}

/* Everyone but those known to be otherwise, so that later arrivals are covered. */
static Set subjects_of(const Field *field, const Creature *listener, Relation relation) {
    if (relation == OF_ME) return listener->bit;
    if (relation == OF_ALLY) return ~(field->side[!listener->side] | listener->bit);
    return ~field->side[listener->side];
}

void field_listen(Field *field, const Creature *listener, Abilities abilities) {
    for (int i = 0; i < abilities.count; i++) {
        Event event = abilities.items[i]->event;
        if (event == NO_EVENT) continue;
        Relation relation = abilities.items[i]->relation;
        Set subjects = subjects_of(field, listener, relation);
        field->watched[event] |= subjects;
        if (relation != OF_ME) field->listening[event] |= listener->bit;
        /* These may ask about the attack that caused them. */
        if (event < EVENT_IS_ATTACKED || event == EVENT_DROPS_TARGET)
            field->watched_attackers |= subjects;
        else if (event <= EVENT_GOES_DOWN)
            field->watched_targets |= subjects;
        if (event == EVENT_TAKES_DAMAGE || event == EVENT_BECOMES_STAGGERED)
            field->watched_wounds |= subjects;
    }
}

static Set place_creatures(Field *field, const Kind *kind, int count) {
    int first = field->count;
    int earlier_copies = 0;
    for (int slot = 0; slot < first; slot++) earlier_copies += field->creatures[slot].kind == kind;
    field->count = count < MAX_CREATURES - first ? first + count : MAX_CREATURES;
    Set arrivals = set_below(field->count) & ~set_below(first);
    for (int slot = first; slot < field->count; slot++) {
        Creature *creature = &field->creatures[slot];
        *creature = creature_make(kind, earlier_copies + slot - first);
        creature->bit = set_of(slot);
        creature->mob = kind->mook ? arrivals : creature->bit;
        creature->slot = (uint8_t)slot;
        creature->leader = (uint8_t)first;
    }
    field->side[kind->side] |= arrivals;
    field->standing |= arrivals;
    if (kind->side == PARTY && !kind->summoned) field->members |= arrivals;
    if (kind->at_back) field->at_back |= arrivals;
    if (kind->has_resources) field->resourceful |= arrivals;
    if (kind->auras.count) field->with_auras |= arrivals;
    for (int i = 0; i < kind->counter_count; i++)
        if (kind->counters[i].resets >= RESETS_ROUND) field->with_brief_counters |= arrivals;
    if (kind->fear) field->fearsome |= arrivals;
    if (kind->mook) field->watched_wounds |= arrivals;
    return arrivals;
}

static void start_listening(Field *field, Set listeners) {
    EACH_SLOT(slot, listeners) {
        const Creature *listener = &field->creatures[slot];
        for (int event = 0; event < EVENT_COUNT; event++)
            field_listen(field, listener, listener->kind->reactions[event]);
    }
}

Set field_enter(Field *field, const Kind *kind, int count) {
    Set arrivals = place_creatures(field, kind, count);
    if (kind->reacts) start_listening(field, arrivals);
    return arrivals;
}

static Stats stats_modified_by(Abilities traits) {
    Stats stats = 0;
    for (int i = 0; i < traits.count; i++) stats |= traits.items[i]->standing_modifier->modifiers.stats;
    return stats;
}

static Stats situational_by_itself(const Kind *kind) {
    Stats stats = stats_modified_by(kind->modifiers);
    if (kind->vulnerable_types || kind->immunities & IMMUNE_TO_CRITS) stats |= STAT(STAT_EXPOSURE);
    bool resists = kind->immune_types || kind->immunities & IMMUNE_TO_MISS_DAMAGE;
    for (int type = 0; type < DAMAGE_TYPE_COUNT; type++) resists |= kind->resists_below[type] != 0;
    return resists ? stats | STAT(STAT_DAMAGE_TAKEN) : stats;
}

static void mark_situational_stats(Battle *battle) {
    Stats from_others[SIDE_COUNT] = {0};
    for (int k = 0; k < battle->kind_count; k++) {
        const Kind *kind = battle->kinds[k];
        if (kind->fear) from_others[!kind->side] |= STAT(STAT_ATTACK);
        for (int i = 0; i < kind->auras.count; i++) {
            const Ability *aura = kind->auras.items[i];
            int side = aura->to.group == TO_ENEMIES ? !kind->side : (int)kind->side;
            from_others[side] |= aura->standing_modifier->modifiers.stats;
        }
    }
    for (int k = 0; k < battle->kind_count; k++) {
        Kind *kind = battle->kinds[k];
        kind->situational = situational_by_itself(kind) | from_others[kind->side];
    }
}

size_t battle_opening_size(const Battle *battle) {
    int count = 0;
    for (int k = 0; k < battle->starting_kinds; k++) count += battle->kinds[k]->count.constant;
    return field_size(count);
}

void battle_prepare(Battle *battle, void *opening) {
    mark_situational_stats(battle);
    Field field;
    memset(&field, 0, field_size(0));
    for (int k = 0; k < battle->starting_kinds; k++) {
        const Kind *kind = battle->kinds[k];
        Set entry = place_creatures(&field, kind, kind->count.constant);
        field.roll_initiative |= kind->hero ? entry : entry & -entry;
    }
    start_listening(&field, field.standing);
    battle->opening = memcpy(opening, &field, field_size(field.count));
    battle->opening_size = field_size(field.count);
}
