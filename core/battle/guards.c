/* The guards of `when` and `only`. */
#include "core/battle/rules.h"

static bool is_grabbed_by(const Fight *f, const Creature *c, const Creature *grabber) {
    return has(c, GRABBED) && find_condition(f, c, GRABBED)->source == grabber->slot;
}

static OUT_OF_LINE bool is_grabbing(Fight *f, const Creature *grabber) {
    EACH_CREATURE(f, c, f->field.gripped)
        if (is_grabbed_by(f, c, grabber)) return true;
    return false;
}

static OUT_OF_LINE bool takes_ongoing(const Fight *f, const Creature *c, DamageType type) {
    for (int i = 0; i < c->active_count; i++) {
        const Lasting *what = f->active[c->slot][i].what;
        if (what->kind == LASTING_ONGOING && what->type == type) return true;
    }
    return false;
}

static OUT_OF_LINE int kin_engaged_with(Fight *f, const Creature *c, Labels kin) {
    int count = 0;
    EACH_CREATURE(f, enemy, engaged_with(f, c)) count += (enemy->labels & kin) != 0;
    return count;
}

/* The share of its mob that stands, less this one, in some unit. */
static int64_t compare_mob(const Fight *f, const Creature *c, Share share) {
    return (int64_t)set_count(mob_of(c) & f->field.standing) * share.whole -
           (int64_t)share.part * set_count(mob_of(c));
}

static OUT_OF_LINE Set foremost_of(Fight *f, Labels kin) {
    EACH_CREATURE(f, c, f->field.standing)
        if (c->labels & kin) return c->bit;
    return 0;
}

static Set having_acted(const Fight *f) {
    const Progress *now = &f->now;
    return now->actor && (!now->may_move || now->turn_of_quick_action == now->turn) ? now->actor->bit : 0;
}

static OUT_OF_LINE bool saves_at_once(Fight *f, Creature *c, int needed) {
    SAY(f, "%s makes a save", name_of(f, c));
    return roll_save(f, c, "save", 0, needed);
}

/* Whether each passes is hard to predict, so it is not a branch. */
#define KEEP_EACH(c, passes) \
    EACH_CREATURE(f, c, among) among &= ~(c->bit & -(Set) !(passes))

/* Kept apart so that the common tests call nothing, and need no stack. */
static OUT_OF_LINE Set passing_a_long_test(Fight *f, const Guard *guard, const Scene *scene, Set among) {
    switch (guard->test) {
    case TEST_TAKING_ONGOING: KEEP_EACH(c, takes_ongoing(f, c, (DamageType)guard->index)); break;
    case TEST_GRABBED_BY_ME: KEEP_EACH(c, is_grabbed_by(f, c, scene->self)); break;
    case TEST_GRABBING: KEEP_EACH(c, is_grabbing(f, c)); break;
    case TEST_KIN_ENGAGED:
        KEEP_EACH(c, amount_holds(guard->amount, kin_engaged_with(f, c, guard->kin)));
        break;
    case TEST_FOREMOST: return among & foremost_of(f, guard->kin);
    case TEST_RESISTS:
        KEEP_EACH(c, c->kind->resists_below[guard->index] || c->kind->immune_types >> guard->index & 1);
        break;
    case TEST_HAS_ACTED: return among & having_acted(f);
    case TEST_PASSES_SAVE: KEEP_EACH(c, saves_at_once(f, c, guard->index)); break;
    case TEST_LEVEL: KEEP_EACH(c, amount_holds(guard->amount, c->kind->level)); break;
    case TEST_MOB_AT_MOST: KEEP_EACH(c, compare_mob(f, c, guard->share) <= 0); break;
    case TEST_MOB_AT_LEAST: KEEP_EACH(c, compare_mob(f, c, guard->share) >= 0); break;
    default: KEEP_EACH(c, amount_holds(guard->amount, set_count(engaged_with(f, c)))); break;
    }
    return among;
}

static OUT_OF_LINE Set creatures_passing(Fight *f, const Guard *guard, const Scene *scene, Set among) {
    switch (guard->test) {
    case TEST_STANDING: return among & f->field.standing;
    case TEST_DYING: return among & f->field.dying;
    case TEST_FALLEN: return among & f->field.fallen;
    case TEST_LABEL: KEEP_EACH(c, c->labels & guard->bits); break;
    case TEST_STAGGERED: KEEP_EACH(c, is_staggered(c)); break;
    case TEST_HURT: KEEP_EACH(c, c->margin < full_margin(c)); break;
    case TEST_TAKING_ONGOING:
        if (guard->index) return passing_a_long_test(f, guard, scene, among);
        KEEP_EACH(c, c->upkeep & UPKEEP_ONGOING);
        break;
    case TEST_ENGAGED: KEEP_EACH(c, engaged_with(f, c)); break;
    case TEST_FREE: KEEP_EACH(c, !engaged_with(f, c)); break;
    case TEST_ENGAGED_WITH_ME:
        among &= scene->self->engaged;
        KEEP_EACH(c, c->engaged & scene->self->bit);
        break;
    case TEST_ENGAGED_WITH_ALLY: KEEP_EACH(c, c->engaged & allies_of(f, scene->self)); break;
    case TEST_ENGAGED_WITH_TARGET: return scene->target ? among & engaged_with(f, scene->target) : 0;
    case TEST_SLOWER_THAN_ME: KEEP_EACH(c, c->place > scene->self->place); break;
    case TEST_ME: return among & scene->self->bit;
    case TEST_HEALTH_AT_MOST: KEEP_EACH(c, compare_health(c, guard->share) <= 0); break;
    case TEST_HEALTH_AT_LEAST: KEEP_EACH(c, compare_health(c, guard->share) >= 0); break;
    case TEST_HP: KEEP_EACH(c, amount_holds(guard->amount, hp_of(c))); break;
    case TEST_RECOVERIES: KEEP_EACH(c, amount_holds(guard->amount, c->recoveries)); break;
    default: return passing_a_long_test(f, guard, scene, among);
    }
    return among;
}

static OUT_OF_LINE bool battle_passes(Fight *f, const Guard *guard, const Scene *scene) {
    const Field *field = &f->field;
    Creature *self = scene->self;
    const Resources *resources = &f->resources[scene->owner->slot];
    const Active *saved = f->now.saved_against;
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
    case TEST_OUTNUMBERS:
        return set_count(field->side[self->side] & field->standing) > set_count(enemies_of(f, self));
    case TEST_SAVE_AGAINST: return saved && saved->what->label & guard->bits;
    case TEST_SAVE_AGAINST_ONGOING:
        return saved && saved->what->kind == LASTING_ONGOING && saved->source == scene->owner->slot;
    case TEST_CHANCE_BY_ESCALATION:
        return roll_die(f, by(self), "chance die", guard->index) <= f->now.escalation;
    default: return roll_chance(f, by(self), "chance", guard->share);
    }
}

static OUT_OF_LINE bool attack_passes(const Guard *guard, const Blow *blow) {
    const Attack *attack = blow->swing->attack;
    const Targets *targets = blow->swing->targets;
    switch (guard->test) {
    case TEST_ROLL: return blow->roll & guard->bits;
    case TEST_LOWER_DIE: return blow->lower_die && amount_holds(guard->amount, blow->lower_die);
    case TEST_RANGE: return (int)attack->range == guard->index;
    case TEST_VS: return (int)blow->vs == guard->index;
    case TEST_DAMAGE_TYPE: return (int)attack->type == guard->index;
    case TEST_LIMITED: return uses_are_limited(&attack->record.uses);
    case TEST_BASIC: return attack == blow->swing->attacker->kind->basic;
    case TEST_BEATS: return blow->natural + blow->terms.bonus >= blow->target->stats[guard->index];
    case TEST_ABOVE_SCORE: return blow->natural > blow->target->kind->scores[guard->index];
    case TEST_TARGETS: return amount_holds(guard->amount, targets ? targets->count : 1);
    case TEST_FIRST_TARGET: return !targets || targets->slots[0] == blow->target->slot;
    case TEST_OPPORTUNITY: return blow->swing->opportunity;
    default: return attack->name_key == guard->bits;
    }
}

static ALWAYS_INLINE bool passes(Fight *f, const Guard *guard, const Scene *scene) {
    if (RARELY(!test_is_of_creature(guard->test)))
        return test_is_of_attack(guard->test) ? scene->blow && attack_passes(guard, scene->blow)
                                              : battle_passes(f, guard, scene);
    const Creature *about = guard->about == ABOUT_DEFAULT  ? scene->self
                            : guard->about == ABOUT_TARGET ? scene->target
                                                           : scene->attacker;
    return about && creatures_passing(f, guard, scene, about->bit);
}

/* There is at least one. */
bool guards_hold(Fight *f, const Guards *guards, const Scene *scene) {
    const Guard *guard = guards->items;
    const Guard *end = guard + guards->count;
    do {
        if (passes(f, guard, scene) != guard->negated)
            while (RARELY(guard->or_next)) guard++;
        else if (USUALLY(!guard->or_next))
            return false;
    } while (RARELY(++guard < end));
    return true;
}

static OUT_OF_LINE Set passing_one_by_one(Fight *f, const Guard *guard, const Scene *scene, Set among) {
    KEEP_EACH(c, passes(f, guard, scene));
    return among;
}

/* For `only`, where `target` is the candidate too. There is at least one guard. */
Set those_passing(Fight *f, const Guards *guards, const Scene *scene, Set candidates) {
    Set failing = candidates; /* every alternative of the clause so far */
    const Guard *guard = guards->items;
    const Guard *end = guard + guards->count;
    do {
        Set passing = USUALLY(test_is_of_creature(guard->test) && guard->about != ABOUT_ATTACKER)
                          ? creatures_passing(f, guard, scene, failing)
                          : passing_one_by_one(f, guard, scene, failing);
        failing &= passing ^ ((Set)guard->negated - 1);
        if (!guard->or_next) failing = candidates &= ~failing;
    } while (++guard < end && candidates);
    return candidates;
}
