/* The guards of `when` and `only`. */
#include "core/battle/rules.h"

static bool is_grabbed_by(const Fight *f, const Creature *c, const Creature *grabber) {
    return has(c, GRABBED) && find_condition(f, c, GRABBED)->source == grabber->slot;
}

static bool creature_passes(Fight *f, const Guard *guard, const Creature *self, const Creature *c) {
    switch (guard->test) {
    case TEST_LABEL: return c->labels & guard->bits;
    case TEST_STAGGERED: return is_staggered(c);
    case TEST_HURT: return c->margin < full_margin(c);
    case TEST_STANDING: return is_standing(f, c);
    case TEST_DYING: return f->field.dying & c->bit;
    case TEST_FALLEN: return f->field.fallen & c->bit;
    case TEST_TAKING_ONGOING: return holds_kind(f, c, LASTING_ONGOING);
    case TEST_ENGAGED: return engaged_with(f, c);
    case TEST_FREE: return !engaged_with(f, c);
    case TEST_ENGAGED_WITH_ME: return engaged_with(f, c) & self->bit;
    case TEST_ENGAGED_WITH_ALLY: return c->engaged & allies_of(f, self);
    case TEST_GRABBED_BY_ME: return is_grabbed_by(f, c, self);
    case TEST_HEALTH_AT_MOST: return compare_health(c, guard->share) <= 0;
    case TEST_HEALTH_AT_LEAST: return compare_health(c, guard->share) >= 0;
    case TEST_HP: return amount_holds(guard->amount, hp_of(c));
    case TEST_RECOVERIES: return amount_holds(guard->amount, c->recoveries);
    default: return amount_holds(guard->amount, set_count(engaged_with(f, c)));
    }
}

static bool battle_passes(Fight *f, const Guard *guard, const Scene *scene) {
    const Field *field = &f->field;
    Creature *self = scene->self;
    const Resources *resources = &f->resources[scene->owner->slot];
    switch (guard->test) {
    case TEST_ESCALATION: return amount_holds(guard->amount, f->now.escalation);
    case TEST_ROUND: return amount_holds(guard->amount, f->now.round);
    case TEST_ENEMIES: return amount_holds(guard->amount, set_count(enemies_of(f, self)));
    case TEST_ALLIES: return amount_holds(guard->amount, set_count(allies_of(f, self)));
    case TEST_ALLIES_DOWN:
        return amount_holds(
            guard->amount, set_count(field->side[self->side] & ~(field->standing | field->dead | self->bit)));
    case TEST_SUMMONS: return amount_holds(guard->amount, set_count(resources->summons & field->standing));
    case TEST_COUNTER: return amount_holds(guard->amount, resources->counters[guard->index]);
    case TEST_MY_TURN: return f->now.actor == self;
    default: return roll_chance(f, by(self), "chance", guard->share);
    }
}

static bool attack_passes(const Guard *guard, const Blow *blow) {
    const Attack *attack = blow->swing.attack;
    switch (guard->test) {
    case TEST_ROLL: return roll_of(blow) & guard->bits;
    case TEST_LOWER_DIE: return blow->lower_die && amount_holds(guard->amount, blow->lower_die);
    case TEST_RANGE: return (int)attack->range == guard->index;
    case TEST_VS: return (int)attack->vs == guard->index;
    case TEST_DAMAGE_TYPE: return (int)attack->type == guard->index;
    case TEST_OPPORTUNITY: return blow->swing.opportunity;
    default: return attack->name_key == guard->bits;
    }
}

static bool passes(Fight *f, const Guard *guard, const Scene *scene, const Creature *about) {
    if (test_is_of_attack(guard->test)) return scene->blow && attack_passes(guard, scene->blow);
    if (!test_is_of_creature(guard->test)) return battle_passes(f, guard, scene);
    if (guard->about != ABOUT_DEFAULT) about = guard->about == ABOUT_TARGET ? scene->target : scene->attacker;
    return about && !is_army(about) && creature_passes(f, guard, scene->self, about);
}

bool guards_hold(Fight *f, Guards guards, const Scene *scene, Creature *about) {
    bool clause_holds = false;
    for (int i = 0; i < guards.count; i++) {
        const Guard *guard = &guards.items[i];
        clause_holds = clause_holds || passes(f, guard, scene, about) != guard->negated;
        if (guard->or_next) continue;
        if (!clause_holds) return false;
        clause_holds = false;
    }
    return true;
}
