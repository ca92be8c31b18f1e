/* What each effect of a record does. */
#include "core/battle/rules.h"

enum { MOST_EXTRA_DAMAGE = 100000000 };

static ALWAYS_INLINE int32_t amount_of(Fight *f, const Effect *effect, const Scene *scene) {
    return roll_dice(f, by(scene->self), "effect", &effect->amount);
}

static void change_roll(Fight *f, const Effect *effect, Blow *blow) {
    if (effect->kind == EFFECT_REROLL) {
        NOTE(f, "the attack is rolled again");
        blow->changes.reroll = true;
    } else if (effect->kind == EFFECT_NUDGE) {
        int natural = nudged(blow, effect->amount.constant);
        set_roll(blow, natural, judge_roll(blow->terms, natural));
        NOTE(f, "the roll becomes a %d, %s", blow->natural, OUTCOME_STORIES[blow->outcome]);
    } else if (effect->kind == EFFECT_DEFENSE) {
        switch_defense(f, blow, effect->defense);
    } else if (effect->kind == EFFECT_NEGATE) {
        NOTE(f, effect->only_the_hit ? "the attack misses" : "the attack has no effect");
        set_roll(blow, blow->natural, MISS);
        blow->changes.is_negated |= !effect->only_the_hit;
    } else if ((blow->outcome == HIT ||
                (blow->outcome == MISS && effect->even_a_miss && blow->natural > 1)) &&
               !(blow->target->kind->immunities & IMMUNE_TO_CRITS)) {
        NOTE(f, "the %s becomes a critical hit", blow->outcome == HIT ? "hit" : "miss");
        set_roll(blow, blow->natural, CRIT);
    }
}

static void change_blow(Fight *f, const Effect *effect, const Scene *scene) {
    Blow *blow = scene->blow;
    blow->changes.touches_damage = true;
    if (effect->kind == EFFECT_SCALE_BLOW) {
        NOTE(f, "the damage is %s",
             effect->halves == 0   ? "avoided"
             : effect->halves == 1 ? "halved"
                                   : "doubled");
        scale_blow(blow, effect->halves);
        return;
    }
    int32_t amount = max_of(0, amount_of(f, effect, scene));
    int32_t *sum = effect->kind == EFFECT_SOAK ? &blow->changes.soak : &blow->changes.extra_damage;
    if (effect->kind == EFFECT_EXTRA_DAMAGE && effect->has_own_type &&
        effect->type != blow->swing->attack->type) {
        amount = resisted(blow->target, effect->type, blow, amount);
        sum = &blow->changes.other_damage;
    }
    *sum = min_of(*sum + amount, MOST_EXTRA_DAMAGE);
    NOTE(f, "%d %s damage", amount, effect->kind == EFFECT_SOAK ? "less" : "extra");
}

static void prevent_damage(Fight *f, const Effect *effect, const Scene *scene) {
    int32_t amount = max_of(0, amount_of(f, effect, scene));
    f->now.prevented = min_of(f->now.prevented + amount, MOST_EXTRA_DAMAGE);
    NOTE(f, "%d less damage", amount);
}

static void change_counter(Fight *f, const Effect *effect, const Scene *scene) {
    int32_t amount = amount_of(f, effect, scene);
    if (effect->counter == COUNTER_ESCALATION) {
        move_escalation(f, effect->kind == EFFECT_SET ? amount - f->now.escalation : amount);
        return;
    }
    const Counter *counter = &scene->owner->kind->counters[effect->counter];
    int before = f->resources[scene->owner->slot].counters[effect->counter];
    int after = max_of(0, min_of(effect->kind == EFFECT_SET ? amount : before + amount, counter->max));
    if (after != before) NOTE(f, "%s has %d %s", name_of(f, scene->owner), after, counter->name);
    set_counter(f, scene->owner, effect->counter, after);
}

static OUT_OF_LINE void summon(Fight *f, const Effect *effect, const Scene *scene) {
    const Kind *kind = effect->summoned;
    int count = max_of(0, roll_dice(f, by(scene->self), "count", &kind->count));
    f->resources[scene->owner->slot].summons |= bring_in(f, kind, count);
}

static bool holds_out_of_turn(Fight *f, const Ability *record, const Scene *scene) {
    return record->unsuited_to ? guards_hold(f, &record->when, scene) : when_holds(f, record, scene);
}

static OUT_OF_LINE void grant_attacks(Fight *f, const Effect *effect, const Decision *decision) {
    const Scene *scene = &decision->scene;
    Creature *self = scene->self;
    Set friends = allies_called_on(f, decision);
    EACH_CREATURE(f, ally, friends) {
        Scene its = scene_of(ally);
        make_free_attack(f, &its, granted_attack(effect, &its), 0, decision->ability);
    }
    if (friends && !(decision->chosen & self->bit)) return;
    Set named = decision->chosen & ~(friends | self->bit);
    const Attack *attack = granted_attack(effect, scene);
    if (!attack || !can_pay(f, &attack->record, scene) || !free_attack_candidates(f, scene, attack, named))
        return;
    if (attack != self->kind->basic && !holds_out_of_turn(f, &attack->record, scene)) return;
    if (pay(f, &attack->record, scene)) make_free_attack(f, scene, attack, named, decision->ability);
}

static void give_lasting(Fight *f, const Effect *effect, const Scene *scene, Creature *c) {
    Creature *source = scene->owner;
    if (effect->lasting->condition == CONDITION(GRABBED) &&
        !(c->kind->immune_conditions & CONDITION(GRABBED))) {
        source = scene->self;
        if (!is_standing(f, c) || !is_standing(f, source) || c->side == source->side) return;
        source->engaged |= c->bit;
        c->engaged |= source->bit;
    }
    if (effect->lasting->while_engaged) {
        source = scene->self;
        if (!is_standing(f, c) || !(engaged_with(f, c) & source->bit)) return;
    }
    apply_lasting(f, c, effect->lasting, effect->until, source, 0);
}

static void give_temp_hp(Fight *f, Creature *c, int32_t amount) {
    if (amount <= c->temp_hp) return;
    c->temp_hp = amount;
    f->field.watched_wounds |= c->bit;
    NOTE(f, "%s has %d temporary hp", name_of(f, c), amount);
}

static void pop_free(Fight *f, const Effect *effect, const Scene *scene, Creature *c) {
    Set from = c->engaged;
    if (effect->from_target) from &= scene->target ? scene->target->bit : 0;
    if (has(c, STUCK) || !(from & f->field.standing)) return;
    NOTE(f, "%s pops free%s%s", name_of(f, c), effect->from_target ? " from " : "",
         effect->from_target ? name_of(f, scene->target) : "");
    separate(f, c, from);
}

static void redirect(Fight *f, Blow *blow, Creature *c) {
    const Swing *swing = blow->swing;
    Set involved = swing->attacker->bit | (swing->targets ? set_of_targets(swing->targets) : 0);
    if (!(f->field.standing & ~involved & c->bit)) return;
    NOTE(f, "the attack is against %s instead", name_of(f, c));
    blow->target = c;
}

static OUT_OF_LINE void affect_otherwise(Fight *f, const Effect *effect, const Scene *scene, Creature *c,
                                         int32_t amount) {
    switch (effect->kind) {
    case EFFECT_REMOVE: remove_lasting(f, c, effect->removes->labels, effect->removes->ongoing); break;
    case EFFECT_SAVE: save_against_effects(f, c, amount); break;
    case EFFECT_RECOVER:
        for (int i = 0; i < amount && c->kind->has_recovery; i++) use_recovery(f, c);
        break;
    case EFFECT_RECOVER_FREE:
        if (c->kind->has_recovery) heal_as_recovery(f, c);
        break;
    case EFFECT_HEAL: heal(f, c, amount); break;
    case EFFECT_TEMP_HP: give_temp_hp(f, c, amount); break;
    case EFFECT_DRAIN:
        for (int i = 0; i < amount && c->kind->has_recovery; i++) spend_recovery(f, c);
        break;
    case EFFECT_KILL: kill_outright(f, c, scene->self); break;
    case EFFECT_INITIATIVE: shift_initiative(f, c, amount); break;
    case EFFECT_DISENGAGE: disengage_at_once(f, c); break;
    case EFFECT_ENGAGE: engage_at_once(f, scene->self, c, effect->on_foot); break;
    case EFFECT_FLEE: flee(f, c); break;
    case EFFECT_REDIRECT: redirect(f, scene->blow, c); break;
    case EFFECT_ACT: take_extra_action(f, c); break;
    default: pop_free(f, effect, scene, c); break;
    }
}

static void affect(Fight *f, const Effect *effect, const Scene *scene, Creature *c, int32_t amount) {
    if (effect->kind == EFFECT_LASTING) {
        give_lasting(f, effect, scene, c);
    } else if (effect->kind == EFFECT_DAMAGE) {
        hurt(f, c, resisted(c, effect->type, scene->blow, amount), effect->type, scene->self, NULL);
    } else if (effect->kind == EFFECT_ONGOING) {
        amount = resisted(c, effect->type, scene->blow, amount);
        if (amount) apply_lasting(f, c, effect->lasting, effect->until, scene->self, amount);
    } else {
        affect_otherwise(f, effect, scene, c, amount);
    }
}

static void affect_recipients(Fight *f, const Effect *effect, const Decision *decision) {
    const Scene *scene = &decision->scene;
    const Creature *by_default = effect->for_target && scene->target ? scene->target : scene->self;
    int32_t amount = amount_of(f, effect, scene);
    if (effect->kind != EFFECT_INITIATIVE) amount = max_of(0, amount);
    Set recipients = decision->chosen ? decision->chosen : by_default->bit;
    if (scene->going_down && effect->kind == EFFECT_HEAL && amount && recipients & scene->self->bit)
        cheat_death(f, scene->self);
    EACH_CREATURE(f, c, recipients)
        if (!is_dead(f, c)) affect(f, effect, scene, c, amount);
}

void land_early_effects(Fight *f, Decision *decision) {
    const Ability *ability = decision->ability;
    for (; decision->landed < ability->early_effects; decision->landed++) {
        const Effect *effect = &ability->effects[decision->landed];
        if (effect->kind >= EFFECT_SET)
            change_counter(f, effect, &decision->scene);
        else if (effect->kind == EFFECT_PREVENT)
            prevent_damage(f, effect, &decision->scene);
        else if (effect->kind >= EFFECT_EXTRA_DAMAGE)
            change_blow(f, effect, &decision->scene);
        else
            change_roll(f, effect, decision->scene.blow);
    }
}

static OUT_OF_LINE void land_late_effects(Fight *f, const Decision *decision) {
    const Ability *ability = decision->ability;
    if (!enter_chain(f, decision->scene.self, ability)) return;
    for (int i = decision->landed; i < ability->effect_count; i++) {
        const Effect *effect = &ability->effects[i];
        if (effect->kind == EFFECT_SUMMON)
            summon(f, effect, &decision->scene);
        else if (effect->kind == EFFECT_ATTACK)
            grant_attacks(f, effect, decision);
        else
            affect_recipients(f, effect, decision);
    }
    f->now.chain--;
}

void land_all(Fight *f, Decisions *decisions) {
    for (Decision *decision = decisions->items; decision < decisions->items + decisions->count; decision++) {
        land_early_part(f, decision);
        if (decision->landed < decision->ability->effect_count) land_late_effects(f, decision);
    }
}
