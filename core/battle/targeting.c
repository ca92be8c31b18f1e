/* Picking creatures: by a targeting rule, or by a record's `to` and `only`. */
#include "core/battle/rules.h"

/* Ties go to the first. A mob shares its wounds, so its first candidate speaks for the rest. */
static ALWAYS_INLINE Creature *by_margin(Fight *f, Set candidates, int sign) {
    int64_t best = INT64_MAX;
    while (candidates) {
        const Creature *c = first_of(f, candidates);
        int64_t key = (int64_t)sign * c->margin * MAX_CREATURES + c->slot;
        best = key < best ? key : best;
        candidates &= ~c->mob;
    }
    return &f->field.creatures[best & (MAX_CREATURES - 1)];
}

static Creature *worst_off(Fight *f, Set candidates) {
    Creature *worst = first_of(f, candidates);
    EACH_CREATURE(f, c, candidates & (candidates - 1))
        if ((int64_t)c->margin * full_margin(worst) < (int64_t)worst->margin * full_margin(c)) worst = c;
    return worst;
}

Creature *pick_one(Fight *f, Creature *picker, Pick pick, Set candidates) {
    if (pick == PICK_RANDOM) return roll_creature(f, by(picker), "target", candidates);
    if (USUALLY(pick == PICK_WEAKEST)) return by_margin(f, candidates, 1);
    if (pick == PICK_STRONGEST) return by_margin(f, candidates, -1);
    return pick == PICK_WORST_OFF ? worst_off(f, candidates) : first_of(f, candidates);
}

void pick_several(Fight *f, Creature *picker, Pick pick, Set candidates, int count, Targets *targets) {
    for (targets->count = 0; candidates && targets->count < count; targets->count++) {
        const Creature *picked = pick_one(f, picker, pick, candidates);
        targets->slots[targets->count] = picked->slot;
        candidates &= ~picked->bit;
    }
}

/* A trigger takes effect even on a target that has just gone down. */
static Set if_alive(const Fight *f, const Creature *c) { return c ? c->bit & ~f->field.dead : 0; }

static Set friends_in_reach(const Fight *f, const Ability *ability, const Creature *self) {
    Set side = f->field.side[self->side];
    return ability->heals ? within_healing_reach(f, self, side) : side & f->field.standing;
}

/* Everyone whom the record's `to` could pick. An attack with no `to` is for any enemy. */
Set group_of(Fight *f, const Ability *ability, const Scene *scene) {
    const To *to = &ability->to;
    const Creature *self = scene->self;
    Set group = 0;
    switch (to->group) {
    case TO_SELF: return scene->going_down ? self->bit : if_alive(f, self);
    case TO_TARGET: return if_alive(f, scene->target);
    case TO_ATTACKER: return if_alive(f, scene->attacker);
    case TO_ALLIES: group = friends_in_reach(f, ability, self) & ~self->bit; break;
    case TO_MY_SIDE: group = friends_in_reach(f, ability, self); break;
    case TO_DEFAULT:
    case TO_ENEMIES: group = enemies_of(f, self); break;
    }
    if (to->other && scene->target) group &= ~scene->target->bit;
    if (!to->engaged) return group;
    if (to->group == TO_ENEMIES && !is_army(self)) return group & self->engaged;
    EACH_CREATURE(f, c, group)
        if (!engaged_with(f, c)) group &= ~c->bit;
    return group;
}

Set passing_only(Fight *f, const Ability *ability, const Scene *scene, Set candidates) {
    if (!ability->only.count && !ability->recovers) return candidates;
    Scene about_candidate = *scene;
    EACH_CREATURE(f, c, candidates) {
        about_candidate.target = c;
        bool passes = (!ability->recovers || c->kind->has_recovery) &&
                      guards_hold(f, ability->only, &about_candidate, c);
        if (!passes) candidates &= ~c->bit;
    }
    return candidates;
}

void pick_for(Fight *f, const Ability *ability, Creature *picker, Set candidates, Targets *targets) {
    const To *to = &ability->to;
    Pick pick = to->pick == PICK_AS_USUAL ? picker->kind->pick : to->pick;
    if (to->all)
        pick_several(f, picker, PICK_FIRST, candidates, MAX_CREATURES, targets);
    else
        pick_several(f, picker, pick, candidates, roll_dice(f, by(picker), "targets", &to->count), targets);
}
