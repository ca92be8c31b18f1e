/* Telling those who listen that something has happened. */
#include "core/battle/rules.h"

typedef struct {
    Event event;
    Creature *subject, *other;
    Blow *blow;
    Decisions *deferred; /* set while a blow's damage is still to land */
} Occasion;

static bool is_related(const Creature *listener, Relation relation, const Creature *subject) {
    switch (relation) {
    case OF_ME: return subject == listener;
    case OF_ALLY: return subject != listener && subject->side == listener->side;
    case OF_ENEMY: return subject->side != listener->side;
    default: return listener->engaged & subject->bit && subject->engaged & listener->bit;
    }
}

static Scene scene_for(const Occasion *occasion, Creature *listener, Creature *owner) {
    Creature *subject = occasion->subject;
    bool subject_attacks = occasion->event < EVENT_IS_ATTACKED || occasion->event == EVENT_DROPS_TARGET;
    bool looks_past_subject = subject == listener || (subject_attacks && subject->side == listener->side);
    return (Scene){
        .self = listener,
        .owner = owner,
        .target = looks_past_subject ? occasion->other : subject,
        .attacker = subject_attacks ? subject : occasion->other,
        .blow = occasion->blow,
        .going_down = occasion->event == EVENT_GOES_DOWN && subject == listener,
    };
}

static void attack_in_reaction(Fight *f, const Ability *record, const Scene *scene) {
    if (scene->blow && scene->blow->swing->granted_by == record) return;
    if (!is_ready(f, record, scene)) return;
    if (!free_attack_candidates(f, scene, record->attack, 0) || !enter_chain(f, scene->self, record)) return;
    if (pay(f, record, scene)) make_free_attack(f, scene, record->attack, 0, record);
    f->now.chain--;
}

static OUT_OF_LINE void react(Fight *f, const Occasion *occasion, const Ability *ability, Creature *listener,
                              Creature *owner) {
    Scene scene = scene_for(occasion, listener, owner);
    Decisions *deferred = occasion->deferred;
    if (ability->attack) {
        attack_in_reaction(f, ability, &scene);
    } else if (!deferred) {
        use_ability(f, ability, &scene);
    } else {
        int first = deferred->count;
        decide(f, ability, &scene, deferred);
        for (int i = first; i < deferred->count; i++) land_early_part(f, &deferred->items[i]);
    }
}

static ALWAYS_INLINE void offer(Fight *f, const Occasion *occasion, Abilities abilities, Creature *listener,
                                Creature *owner) {
    for (int i = 0; i < abilities.count; i++) {
        const Ability *ability = abilities.items[i];
        if (ability->event != occasion->event || is_ruled_out(f, ability, owner, occasion->blow)) continue;
        if (is_related(listener, ability->relation, occasion->subject))
            react(f, occasion, ability, listener, owner);
    }
}

/* The statuses are noted first, since their traits may add and end effects. */
static OUT_OF_LINE void offer_statuses(Fight *f, const Occasion *occasion, Creature *listener) {
    Active statuses[MAX_ACTIVE];
    int count = 0;
    for (int i = 0; i < listener->active_count; i++)
        if (f->active[listener->slot][i].what->traits.count) statuses[count++] = f->active[listener->slot][i];
    for (int i = 0; i < count; i++)
        offer(f, occasion, statuses[i].what->traits, listener, in_slot(f, statuses[i].source));
}

static ALWAYS_INLINE void tell_listener(Fight *f, const Occasion *occasion, Creature *listener) {
    offer(f, occasion, listener->kind->reactions[occasion->event], listener, listener);
    if (f->field.with_traits & listener->bit && f->status_events[listener->slot] >> occasion->event & 1)
        offer_statuses(f, occasion, listener);
}

void announce(Fight *f, Event event, Creature *subject, Creature *other, Blow *blow, Decisions *deferred) {
    Occasion occasion = {event, subject, other, blow, deferred};
    /* What is done to a creature reaches it even as it goes down. */
    bool is_done_to_it = event >= EVENT_IS_ATTACKED && event <= EVENT_GOES_DOWN;
    if (is_done_to_it || is_standing(f, subject)) tell_listener(f, &occasion, subject);
    if (event >= EVENT_MAKES_SAVE && is_dead(f, subject)) return;
    EACH_CREATURE(f, listener, f->field.listening[event] & ~subject->bit)
        if (is_standing(f, listener)) tell_listener(f, &occasion, listener);
}

void announce_to_all(Fight *f, Event event) {
    EACH_CREATURE(f, c, f->field.watched[event] & f->field.standing)
        if (!f->now.over) announce(f, event, c, NULL, NULL, NULL);
}
