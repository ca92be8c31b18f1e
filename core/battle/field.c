#include "core/battle/field.h"

#include <string.h>

void creature_make(Creature *c, const Kind *kind, int copy) {
    clear(c, sizeof *c);
    c->kind = kind;
    c->stream_label = key_with(kind->stream_label, (uint64_t)copy);
    c->labels = kind->labels;
    c->margin = kind->max_hp - kind->line;
    c->situational = kind->situational;
    c->entry = (uint16_t)kind->entry;
    c->recoveries = (int16_t)kind->recoveries;
    c->escalates = kind->escalator ? -1 : 0;
    c->pick = kind->pick;
    c->side = (uint8_t)kind->side;
    memcpy(c->stats, kind->stats, sizeof c->stats);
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
            field->careful_attackers |= subjects;
        else if (event <= EVENT_GOES_DOWN)
            field->careful_targets |= subjects;
        if (event < EVENT_GOES_DOWN) {
            Set *heard = event < EVENT_IS_ATTACKED ? field->heard_attacking : field->heard_attacked;
            Rolls rolls = event_has_roll(event) ? abilities.items[i]->rolls : ALL_ROLLS;
            if (rolls & ROLLS_THAT(MISS)) heard[false] |= subjects;
            if (rolls & ~ROLLS_THAT(MISS)) heard[true] |= subjects;
        }
        if (event >= EVENT_TAKES_DAMAGE && event <= EVENT_BECOMES_STAGGERED)
            field->watched_wounds |= subjects;
        if (event == EVENT_STARTS_TURN || event == EVENT_ENDS_TURN || event == EVENT_ENGAGES)
            field->busy |= subjects;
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
        creature_make(creature, kind, earlier_copies + slot - first);
        creature->bit = set_of(slot);
        creature->slot = (uint8_t)slot;
        creature->leader = (uint8_t)first;
        creature->last_follower = (uint8_t)(field->count - 1);
        field_note_stats(field, creature);
    }
    field->side[kind->side] |= arrivals;
    field->standing |= arrivals;
    if (kind->side == PARTY && !kind->summoned) field->members |= arrivals;
    if (kind->at_back) field->at_back |= arrivals;
    if (kind->has_resources) field->resourceful |= arrivals;
    if (kind->has_recovery) field->with_recoveries |= arrivals;
    if (kind->auras.count) field->with_auras |= arrivals;
    for (int i = 0; i < kind->counter_count; i++)
        if (kind->counters[i].resets >= RESETS_ROUND) field->with_brief_counters |= arrivals;
    if (kind->fear) field->fearsome |= arrivals;
    if (kind->mook) field->mooks |= arrivals;
    field->watched_wounds |= field->mooks;
    if (!kind->routine) field->busy |= arrivals;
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

void field_open(Field *field, const Battle *battle) {
    memset(field, 0, field_size(0));
    for (int k = 0; k < battle->starting_kinds; k++) {
        const Kind *kind = battle->kinds[k];
        Set entry = place_creatures(field, kind, kind->count.constant);
        field->roll_initiative |= kind->hero ? entry : entry & -entry;
    }
    start_listening(field, field->standing);
}
