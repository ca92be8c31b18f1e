/* One creature's turn. */
#include "core/battle/rules.h"

/* The hampered use no powers, the confused no limited ones, and the fallen only those that heal. */
static bool may_use_power(const Fight *f, const Creature *self, const Ability *power) {
    if (has(self, HAMPERED)) return false;
    if (has(self, CONFUSED) && (power->attack || uses_are_limited(&power->uses))) return false;
    return is_standing(f, self) || power->heals;
}

static bool is_stopped(const Fight *f, const Creature *self) {
    return f->now.over || is_disabled(self) || (f->field.dying | f->field.dead) & self->bit;
}

static OUT_OF_LINE void take_quick_action(Fight *f, Creature *self, const Ability *action) {
    if (RARELY(!may_use_power(f, self, action))) return;
    Scene scene = scene_of(self);
    if (action->attack ? attack_with_any(f, self, (Abilities){&action, 1}) : use_ability(f, action, &scene))
        f->now.turn_of_quick_action = f->now.turn;
}

/* Returns false if it is stopped on the way. */
static ALWAYS_INLINE bool take_quick_actions(Fight *f, Creature *self, Situation *situation) {
    if (RARELY(has(self, LAST_GASP))) return true;
    Abilities actions = self->kind->quick_actions;
    for (int i = 0; i < actions.count; i++) {
        if (USUALLY(is_ruled_out_in(f, actions.items[i], self, *situation))) continue;
        take_quick_action(f, self, actions.items[i]);
        if (RARELY(is_stopped(f, self))) return false;
        *situation = situation_of(f, self);
    }
    return true;
}

static OUT_OF_LINE bool use_standard_power(Fight *f, Creature *self) {
    Abilities powers = self->kind->standard_powers;
    Scene scene = scene_of(self);
    for (int i = 0; i < powers.count; i++) {
        const Ability *power = powers.items[i];
        if (is_ruled_out_in(f, power, self, situation_of(f, self)) || !may_use_power(f, self, power))
            continue;
        if (use_ability(f, power, &scene)) return true;
    }
    return false;
}

/* A foul, its quick powers, then one standard action: a rally, a power or an attack. */
static ALWAYS_INLINE void act(Fight *f, Creature *self) {
    const Kind *kind = self->kind;
    if (RARELY(is_disabled(self))) {
        SAY(f, "%s is %s and cannot act", name_of(f, self), has(self, STUNNED) ? "stunned" : "helpless");
        return;
    }
    if (RARELY(kind->foul_rate.part) && commits_foul(f, self)) return;
    Situation situation = situation_of(f, self);
    if (kind->quick_actions.count && !take_quick_actions(f, self, &situation)) return;
    if (RARELY(has(self, CONFUSED) && is_standing(f, self))) {
        attack_an_ally(f, self);
        return;
    }
    if (RARELY(self->margin <= kind->rally_margin || kind->standard_powers.count)) {
        if (self->margin <= kind->rally_margin && try_to_rally(f, self)) return;
        if (kind->standard_powers.count && use_standard_power(f, self)) return;
        situation = situation_of(f, self);
    }
    if (USUALLY(is_standing(f, self))) take_attack_action(f, self, situation);
}

/* A standard power or an attack, with no rally and no stunt. It earns no further one. */
void take_extra_action(Fight *f, Creature *self) {
    if (f->now.over || !can_act(f, self) || has(self, LAST_GASP) || f->now.acting_again & self->bit) return;
    f->now.acting_again |= self->bit;
    SAY(f, "%s takes an extra standard action", name_of(f, self));
    if (has(self, CONFUSED))
        attack_an_ally(f, self);
    else if (!use_standard_power(f, self))
        attack_with_any(f, self, attacks_open_to(self));
    f->now.acting_again &= ~self->bit;
}

static bool party_flees(Fight *f, const Creature *self) {
    if (!self->kind->hero || !(f->field.members & self->bit) || is_dead(f, self)) return false;
    if (set_count(f->field.standing & f->field.members) > f->battle->flee_at) return false;
    SAY(f, "%s calls the retreat", name_of(f, self));
    end_by(f, FLED);
    return true;
}

/* Returns whether it goes on to act. */
static OUT_OF_LINE bool start_turn_with_care(Fight *f, Creature *self) {
    if (self->times) start_clock(f, self);
    if (RARELY(f->battle->flee_at >= 0) && party_flees(f, self)) return false;
    self->has_interrupted = false;
    if (RARELY(f->field.with_brief_counters & self->bit)) reset_counters(f, self, RESETS_TURN);
    bool acts = !RARELY(f->field.dying & self->bit) || make_death_save(f, self);
    happens(f, EVENT_STARTS_TURN, self, NULL, NULL);
    return acts && !f->now.over && !((f->field.dying | f->field.dead) & self->bit);
}

static ALWAYS_INLINE bool start_turn(Fight *f, Creature *self) {
    const Field *field = &f->field;
    Set with_care = ~field->standing | field->with_brief_counters | field->watched[EVENT_STARTS_TURN];
    if (RARELY((with_care & self->bit) | self->times | (f->battle->flee_at >= 0)))
        return start_turn_with_care(f, self);
    self->has_interrupted = false;
    return true;
}

static ALWAYS_INLINE bool has_matters_pending(const Fight *f, const Creature *self) {
    const Field *field = &f->field;
    Set watched =
        field->watched[EVENT_STARTS_TURN] | field->watched[EVENT_ENDS_TURN] | field->watched[EVENT_ENGAGES];
    return self->upkeep | self->conditions | self->times | self->has_interrupted | (watched & self->bit);
}

static OUT_OF_LINE void see_to_upkeep(Fight *f, Creature *self) {
    if (self->upkeep & UPKEEP_ONGOING) take_ongoing_damage(f, self);
    if (self->upkeep & UPKEEP_SAVES) save_against_effects(f, self, MAX_ACTIVE);
    happens(f, EVENT_ENDS_TURN, self, NULL, NULL);
    if (self->times) stop_clock(f, self);
}

static ALWAYS_INLINE void end_turn(Fight *f, Creature *self) {
    if (self->upkeep | self->times | (f->field.watched[EVENT_ENDS_TURN] & self->bit)) see_to_upkeep(f, self);
    if (!self->kind->routine) return;
    f->field.busy &= ~(self->bit & f->field.standing & -(Set)!has_matters_pending(f, self));
}

static ALWAYS_INLINE bool sits_out(const Fight *f, const Creature *self) {
    const Kind *kind = self->kind;
    return (f->field.fallen & ~f->field.dying & self->bit) && kind->routine &&
           self->margin > kind->rally_margin && !has_matters_pending(f, self);
}

static OUT_OF_LINE void take_full_turn(Fight *f, Creature *self) {
    if (start_turn(f, self)) act(f, self);
    if (USUALLY(!f->now.over)) end_turn(f, self);
}

/* What a full turn comes to for a creature that is neither busy nor badly hurt. Returns false if it was no
 * more than a roll and a subtraction. */
static ALWAYS_INLINE bool take_routine_turn(Fight *f, Creature *self) {
    Creature *target = step_up(f, self, self->pick, enemies_of(f, self));
    engage_quietly(self, target);
    if (RARELY(tries_a_stunt(f, self)))
        stunt_and_attack(f, self, self->kind->routine, target);
    else if (USUALLY(!strike_once(f, self, self->kind->routine, target)))
        return false;
    if (f->field.busy & self->bit && !f->now.over) end_turn(f, self);
    return true;
}

/* Returns false if it cannot have changed the order or ended the battle. An observed fight takes no
 * shortcuts, so that comparing it with a batch tests them. */
static ALWAYS_INLINE bool take_turn(Fight *f, Creature *self, Pcg dice) {
    f->now.actor = self;
    f->now.may_move = self->bit;
    f->now.turn++;
    self->dice = dice;
    if (!OBSERVED && USUALLY(!(f->field.busy & self->bit) && self->margin > self->kind->troubled_margin))
        return take_routine_turn(f, self);
    if (!OBSERVED && sits_out(f, self)) return false;
    take_full_turn(f, self);
    return true;
}

typedef struct {
    Creature *self;
    Pcg dice;
} Turn;

/* A fresh stream each round keeps two variants on the same dice, however their last rounds went. */
static ALWAYS_INLINE Turn first_turn_of(Fight *f, Set due) {
    Creature *self = f->order[due ? set_first(due) : 0];
    return (Turn){self, pcg_open(f->now.round_key, self->stream_label)};
}

/* `places` limits who takes a turn. */
void take_turns(Fight *f, Set places) {
    Set due = f->now.in_order & places;
    for (Turn next = first_turn_of(f, due); due;) {
        Turn turn = next;
        due &= due - 1;
        next = first_turn_of(f, due);
        if (USUALLY(!take_turn(f, turn.self, turn.dice))) continue;
        if (f->now.over) return;
        due = f->now.in_order & places & ~(Set)1 << turn.self->place;
        next = first_turn_of(f, due);
    }
}
