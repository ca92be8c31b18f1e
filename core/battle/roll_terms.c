/* What an attack roll needs in order to hit, and to crit. */
#include "core/battle/rules.h"

enum { NO_CRIT = 21 };

static bool is_frightened_by_aura(Fight *f, const Creature *c) {
    if (c->kind->immune_conditions & CONDITION(FEAR)) return false;
    EACH_CREATURE(f, enemy, engaged_with(f, c) & f->field.fearsome)
        if (hp_of(c) <= enemy->kind->fear) return true;
    return false;
}

/* What stunts and grabs on the target give this attacker. */
int edge_against(Fight *f, const Creature *attacker, const Creature *target, LastingKind kind) {
    int edge = 0;
    for (int i = 0; i < target->active_count; i++) {
        const Active *active = &f->active[target->slot][i];
        if (active->what->kind == kind && active->beneficiary == attacker->slot) edge += active->amount;
        if (kind == LASTING_AIM && active->what->condition == CONDITION(GRABBED) &&
            active->source == attacker->slot)
            edge += 4;
    }
    return edge;
}

static OUT_OF_LINE void adjust_for_attacker(Fight *f, Blow *blow, RollTerms *terms) {
    Creature *attacker = blow->swing->attacker;
    Adjustment own;
    adjust(f, attacker, ATTACKING, blow->target, blow, &own);
    if (f->field.fearsome && !has(attacker, FEAR) && is_frightened_by_aura(f, attacker)) {
        NOTE(f, "%s is in the grip of fear", name_of(f, attacker));
        own.conditions |= CONDITION(FEAR);
        own.bans |= 1U << BAN_ESCALATION;
    }
    if (own.bans >> BAN_ESCALATION & 1) terms->bonus -= f->now.escalation & attacker->escalates;
    terms->bonus += own.stats[STAT_ATTACK] + attack_penalty(attacker->conditions) -
                    attack_penalty(attacker->conditions | own.conditions);
    terms->crit_from -= own.stats[STAT_CRIT_RANGE];
    terms->extra_die += own.stats[STAT_ROLL];
}

static OUT_OF_LINE void adjust_for_target(Fight *f, Blow *blow, RollTerms *terms) {
    Creature *target = blow->target;
    const Attack *attack = blow->swing->attack;
    Adjustment its;
    adjust(f, target, STAT(attack->vs) | STAT(STAT_EXPOSURE), blow->swing->attacker, blow, &its);
    terms->defense += its.stats[attack->vs] + defense_penalty(target->conditions) -
                      defense_penalty(target->conditions | its.conditions);
    terms->bonus += edge_against(f, blow->swing->attacker, target, LASTING_AIM);
    bool vulnerable =
        its.conditions & CONDITION(VULNERABLE) || target->kind->vulnerable_types >> attack->type & 1;
    if (vulnerable && !has(target, VULNERABLE)) terms->crit_from -= 2;
}

/* A natural 1 always misses, and a roll in the crit range always hits. */
static ALWAYS_INLINE void find_thresholds(RollTerms *terms) {
    terms->crit_from = max_of(2, min_of(terms->crit_from, 20));
    terms->hit_from = max_of(2, min_of(terms->defense - terms->bonus, terms->crit_from));
}

/* What the roll needs by the sums that the two creatures keep, before any thresholds are found. */
static ALWAYS_INLINE RollTerms kept_terms(const Fight *f, const Swing *swing, const Creature *target) {
    const Creature *attacker = swing->attacker;
    const Attack *attack = swing->attack;
    return (RollTerms){
        .bonus = kept_bonus(f, attacker, dice_at(&attack->bonus, f->now.escalation)->constant),
        .defense = target->stats[attack->vs],
        .crit_from =
            20 - attack->crit_range - attacker->stats[STAT_CRIT_RANGE] - target->stats[STAT_EXPOSURE],
    };
}

RollTerms roll_terms(Fight *f, Blow *blow) {
    const Swing *swing = blow->swing;
    const Creature *target = blow->target;
    RollTerms terms = kept_terms(f, swing, target);
    terms.extra_die = swing->attacker->stats[STAT_ROLL];
    if (swing->attacker->situational & ATTACKING) adjust_for_attacker(f, blow, &terms);
    if (target->situational & (STAT(swing->attack->vs) | STAT(STAT_EXPOSURE)))
        adjust_for_target(f, blow, &terms);
    bool immune = target->kind->immunities & IMMUNE_TO_CRITS;
    if (RARELY(immune)) terms.crit_from = 20;
    find_thresholds(&terms);
    if (RARELY(blow->finishing)) terms.crit_from = terms.hit_from;
    if (RARELY(immune)) terms.crit_from = NO_CRIT;
    return terms;
}

/* For creatures that need no care. */
RollTerms plain_terms(const Fight *f, const Swing *swing, const Creature *target) {
    RollTerms terms = kept_terms(f, swing, target);
    find_thresholds(&terms);
    return terms;
}

/* The roll stands, and is judged afresh. */
void switch_defense(Fight *f, Blow *blow, Stat defense) {
    RollTerms *terms = &blow->terms;
    blow->vs = defense;
    blow->facts = (blow->facts & ~facts_of_gauge(DEFENSE_GAUGE)) | fact_of(DEFENSE_GAUGE, (int)defense);
    terms->defense = stat_for_roll(f, blow->target, defense, blow->swing->attacker);
    RollTerms afresh = *terms;
    find_thresholds(&afresh);
    terms->hit_from = afresh.hit_from;
    set_roll(blow, blow->natural, judge_roll(*terms, blow->natural));
    NOTE(f, "it is against %s %d instead, %s", DEFENSE_CAPITALS[defense], terms->defense,
         OUTCOME_STORIES[blow->outcome]);
}
