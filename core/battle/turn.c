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

static void take_quick_actions(Fight *f, Creature *self) {
    if (has(self, LAST_GASP)) return;
    Abilities actions = self->kind->quick_actions;
    Scene scene = scene_of(self);
    for (int i = 0; i < actions.count; i++) {
        const Ability *action = actions.items[i];
        if (self->spent & action->uses.limit_bit || !may_use_power(f, self, action)) continue;
        if (action->attack)
            attack_quickly(f, self, action->attack);
        else
            use_ability(f, action, &scene);
        if (is_stopped(f, self)) return;
    }
}

static bool use_standard_power(Fight *f, Creature *self) {
    Abilities powers = self->kind->standard_powers;
    Scene scene = scene_of(self);
    for (int i = 0; i < powers.count; i++) {
        const Ability *power = powers.items[i];
        if (self->spent & power->uses.limit_bit || !may_use_power(f, self, power)) continue;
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
    if (kind->quick_actions.count) {
        take_quick_actions(f, self);
        if (is_stopped(f, self)) return;
    }
    if (RARELY(has(self, CONFUSED) && is_standing(f, self))) {
        attack_an_ally(f, self);
        return;
    }
    if (RARELY(self->margin <= kind->rally_margin) && try_to_rally(f, self)) return;
    if (kind->standard_powers.count && use_standard_power(f, self)) return;
    if (USUALLY(is_standing(f, self))) take_attack_action(f, self);
}

static bool party_flees(Fight *f, const Creature *self) {
    if (!self->kind->hero || !(f->field.members & self->bit) || is_dead(f, self)) return false;
    if (set_count(f->field.standing & f->field.members) > f->battle->flee_at) return false;
    SAY(f, "%s calls the retreat", name_of(f, self));
    end_by(f, FLED);
    return true;
}

/* Returns whether it goes on to act. */
static ALWAYS_INLINE bool start_turn(Fight *f, Creature *self) {
    if (RARELY(self->times)) start_clock(f, self);
    if (RARELY(f->battle->flee_at >= 0) && party_flees(f, self)) return false;
    self->has_interrupted = false;
    if (RARELY(f->field.with_brief_counters & self->bit)) reset_counters(f, self, RESETS_TURN);
    bool acts = !RARELY(f->field.dying & self->bit) || make_death_save(f, self);
    happens(f, EVENT_STARTS_TURN, self, NULL, NULL);
    return acts && !f->now.over && !((f->field.dying | f->field.dead) & self->bit);
}

static ALWAYS_INLINE void end_turn(Fight *f, Creature *self) {
    if (RARELY(self->active_count)) {
        take_ongoing_damage(f, self);
        save_against_effects(f, self, MAX_ACTIVE);
    }
    happens(f, EVENT_ENDS_TURN, self, NULL, NULL);
    if (RARELY(self->times)) stop_clock(f, self);
}

void take_turn(Fight *f, Creature *self) {
    f->now.actor = self;
    f->now.may_move = self->bit;
    f->now.turn++;
    /* A fresh stream each round keeps two variants on the same dice, however their last rounds went. */
    self->dice = pcg_open(f->now.round_key, self->stream_label);
    if (start_turn(f, self)) act(f, self);
    if (USUALLY(!f->now.over)) end_turn(f, self);
}
