/* One attack roll against one target: the d20, the reactions to it, and the damage. */
#include "core/battle/rules.h"

enum { NO_CRIT = 21, MAX_BLOW = 1000000000 };

#define ATTACKING (STAT(STAT_ATTACK) | STAT(STAT_CRIT_RANGE) | STAT(STAT_ROLL))

void roll_damage(Fight *f, Swing *swing) {
    const Attack *attack = swing->attack;
    swing->damage = max_of(0, roll_dice(f, by(swing->attacker), "damage", &attack->damage));
    swing->miss = max_of(0, roll_dice(f, by(swing->attacker), "miss damage", &attack->miss));
    if (RARELY(attack->miss_half)) swing->miss = swing->damage / 2;
}

static bool is_frightened_by_aura(Fight *f, const Creature *c) {
    if (c->kind->immune_conditions & CONDITION(FEAR)) return false;
    EACH_CREATURE(f, enemy, engaged_with(f, c) & f->field.fearsome)
        if (hp_of(c) <= enemy->kind->fear) return true;
    return false;
}

/* What stunts and grabs on the target give this attacker. */
static int edge_against(Fight *f, const Creature *attacker, const Creature *target, LastingKind kind) {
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
    Creature *attacker = blow->swing.attacker;
    Adjustment own;
    adjust(f, attacker, ATTACKING, blow->target, blow, &own);
    if (f->field.fearsome && !has(attacker, FEAR) && is_frightened_by_aura(f, attacker)) {
        NOTE(f, "%s is in the grip of fear", name_of(f, attacker));
        own.conditions |= CONDITION(FEAR);
        terms->bonus -= f->now.escalation & attacker->escalates;
    }
    terms->bonus += own.stats[STAT_ATTACK] + attack_penalty(attacker->conditions) -
                    attack_penalty(attacker->conditions | own.conditions);
    terms->crit_from -= own.stats[STAT_CRIT_RANGE];
    terms->extra_die += own.stats[STAT_ROLL];
}

static OUT_OF_LINE void adjust_for_target(Fight *f, Blow *blow, RollTerms *terms) {
    Creature *target = blow->target;
    const Attack *attack = blow->swing.attack;
    Adjustment its;
    adjust(f, target, STAT(attack->vs) | STAT(STAT_EXPOSURE), blow->swing.attacker, blow, &its);
    terms->defense += its.stats[attack->vs] + defense_penalty(target->conditions) -
                      defense_penalty(target->conditions | its.conditions);
    terms->bonus += edge_against(f, blow->swing.attacker, target, LASTING_AIM);
    bool vulnerable =
        its.conditions & CONDITION(VULNERABLE) || target->kind->vulnerable_types >> attack->type & 1;
    if (vulnerable && !has(target, VULNERABLE)) terms->crit_from -= 2;
}

/* A natural 1 always misses, and a roll in the crit range always hits. */
static ALWAYS_INLINE void find_thresholds(RollTerms *terms) {
    terms->crit_from = max_of(2, min_of(terms->crit_from, 20));
    terms->hit_from = max_of(2, min_of(terms->defense - terms->bonus, terms->crit_from));
}

static OUT_OF_LINE RollTerms adjusted_terms(Fight *f, Swing swing, Creature *target, RollTerms terms) {
    Blow blow = {.swing = swing, .target = target};
    if (swing.attacker->situational & ATTACKING) adjust_for_attacker(f, &blow, &terms);
    if (target->situational & (STAT(swing.attack->vs) | STAT(STAT_EXPOSURE)))
        adjust_for_target(f, &blow, &terms);
    bool immune = target->kind->immunities & IMMUNE_TO_CRITS;
    if (immune) terms.crit_from = 20;
    find_thresholds(&terms);
    if (swing.finishing) terms.crit_from = terms.hit_from;
    if (immune) terms.crit_from = NO_CRIT;
    return terms;
}

RollTerms roll_terms(Fight *f, const Swing *swing, Creature *target) {
    const Creature *attacker = swing->attacker;
    const Attack *attack = swing->attack;
    RollTerms terms = {
        .bonus = dice_at(&attack->bonus, f->now.escalation)->constant + attacker->stats[STAT_ATTACK] +
                 (f->now.escalation & attacker->escalates),
        .defense = target->stats[attack->vs],
        .crit_from =
            20 - attack->crit_range - attacker->stats[STAT_CRIT_RANGE] - target->stats[STAT_EXPOSURE],
        .extra_die = attacker->stats[STAT_ROLL],
    };
    if (RARELY((attacker->situational & ATTACKING) |
               (target->situational & (DEFENSES | STAT(STAT_EXPOSURE)))))
        return adjusted_terms(f, *swing, target, terms);
    find_thresholds(&terms);
    return terms;
}

static int roll_second_d20(Fight *f, Creature *attacker, int first, bool best) {
    int second = roll_d20(f, by(attacker), "attack");
    f->now.lower_die = min_of(first, second);
    SAY(f, "%s rolls %d and %d, and keeps the %s", name_of(f, attacker), first, second,
        best ? "better" : "worse");
    return best ? max_of(first, second) : min_of(first, second);
}

static ALWAYS_INLINE int roll_attack(Fight *f, const Swing *swing, const Creature *target, RollTerms terms) {
    int natural = roll_d20(f, by(swing->attacker), "attack");
    if (RARELY(terms.extra_die)) natural = roll_second_d20(f, swing->attacker, natural, terms.extra_die > 0);
    SAY(f, "%s %s %s with %s: %d %+d = %d vs %s %d, %s", name_of(f, swing->attacker),
        swing->opportunity ? "makes an opportunity attack on" : "attacks", name_of(f, target),
        swing->attack->record.name, natural, terms.bonus, natural + terms.bonus,
        DEFENSE_CAPITALS[swing->attack->vs], terms.defense,
        natural == 1 ? "a fumble" : OUTCOME_STORIES[judge_roll(terms, natural)]);
    return natural;
}

/* Arithmetic rather than a branch: hit or miss cannot be predicted. */
static ALWAYS_INLINE int32_t plain_damage(const Swing *swing, Outcome outcome, int natural) {
    return swing->damage * (int)outcome + (swing->miss & -((outcome == MISS) & (natural > 1)));
}

/* `blow` is the roll that caused it, if any. */
int32_t resisted(const Creature *victim, DamageType type, const Blow *blow, int32_t amount) {
    const Kind *kind = victim->kind;
    if (kind->immune_types >> type & 1) return 0;
    if (!blow || blow->target != victim) return amount;
    if (blow->outcome == MISS && kind->immunities & IMMUNE_TO_MISS_DAMAGE) return 0;
    return blow->natural < kind->resists_below[type] ? amount / 2 : amount;
}

/* Doubling what is already doubled triples it. */
int32_t blow_damage(const Blow *blow) {
    if (blow->cancelled) return 0;
    int64_t times = 1 + (blow->outcome == CRIT) + blow->doublings;
    int64_t once =
        plain_damage(&blow->swing, blow->outcome == MISS ? MISS : HIT, blow->natural) + blow->extra_damage;
    int64_t amount = once > 0 ? once * times : 0;
    amount = resisted(blow->target, blow->swing.attack->type, blow,
                      amount < MAX_BLOW ? (int32_t)amount : MAX_BLOW);
    amount += blow->other_damage * times;
    for (int i = 0; i < blow->halvings; i++) amount /= 2;
    return max_of(0, (amount < MAX_BLOW ? (int32_t)amount : MAX_BLOW) - blow->soak);
}

static void add_damage_modifiers(Fight *f, Blow *blow) {
    Creature *attacker = blow->swing.attacker;
    int32_t bonus = edge_against(f, attacker, blow->target, LASTING_EXPLOIT);
    if (attacker->situational & STAT(STAT_DAMAGE)) {
        Adjustment own;
        adjust(f, attacker, STAT(STAT_DAMAGE), blow->target, blow, &own);
        bonus += own.stats[STAT_DAMAGE];
    }
    if (bonus) NOTE(f, "modifiers add %d to the damage", bonus);
    blow->extra_damage += bonus;
}

static ALWAYS_INLINE void read_triggers(Fight *f, Blow *blow, Moment moment, Decisions *decisions) {
    const Attack *attack = blow->swing.attack;
    if (!(attack->trigger_rolls[moment] & roll_of(blow))) return;
    Creature *attacker = blow->swing.attacker;
    Scene scene = {
        .self = attacker, .owner = attacker, .target = blow->target, .attacker = attacker, .blow = blow};
    int earlier = decisions->count;
    for (int i = 0; i < attack->triggers.count; i++) {
        const Ability *trigger = attack->triggers.items[i];
        if (trigger->moment == moment && trigger->rolls & roll_of(blow))
            decide(f, trigger, &scene, decisions);
    }
    for (int i = earlier; i < decisions->count && moment != AFTER_DAMAGE; i++)
        land_early_part(f, &decisions->items[i]);
}

static ALWAYS_INLINE void tell_traits(Fight *f, Blow *blow, Moment moment, Decisions *deferred) {
    Creature *attacker = blow->swing.attacker;
    if (f->field.watched[EVENT_ATTACKS + moment] & attacker->bit)
        announce(f, (Event)(EVENT_ATTACKS + moment), attacker, blow->target, blow, deferred);
    if (f->field.watched[EVENT_IS_ATTACKED + moment] & blow->target->bit)
        announce(f, (Event)(EVENT_IS_ATTACKED + moment), blow->target, attacker, blow, deferred);
}

static void take_roll(const Fight *f, Blow *blow, int natural) {
    blow->natural = natural;
    blow->lower_die = blow->terms.extra_die ? f->now.lower_die : 0;
    blow->outcome = judge_roll(blow->terms, natural);
}

/* Returns the natural roll that stands. */
static OUT_OF_LINE int resolve_with_reactions(Fight *f, Swing swing, Creature *target, RollTerms terms,
                                              int natural) {
    Blow blow = {.swing = swing, .target = target, .terms = terms};
    take_roll(f, &blow, natural);
    Decisions decisions;
    decisions.count = 0;
    read_triggers(f, &blow, AT_REROLL, &decisions);
    tell_traits(f, &blow, AT_REROLL, &decisions);
    if (blow.reroll) take_roll(f, &blow, roll_attack(f, &swing, target, terms));
    read_triggers(f, &blow, BEFORE_DAMAGE, &decisions);
    tell_traits(f, &blow, BEFORE_DAMAGE, &decisions);
    Stats modified =
        (swing.attacker->situational & STAT(STAT_DAMAGE)) | (target->situational & STAT(STAT_DAMAGE_TAKEN));
    if (modified && blow.outcome != MISS) add_damage_modifiers(f, &blow);
    if (has(swing.attacker, GRABBED) && blow.outcome != MISS && swing.attacker == f->now.actor &&
        find_condition(f, swing.attacker, GRABBED)->source == target->slot)
        f->now.turn_grabber_was_hit = f->now.turn;
    if (blow.natural < target->kind->resists_below[swing.attack->type] &&
        plain_damage(&swing, blow.outcome, blow.natural))
        NOTE(f, "%s resists, and takes half", name_of(f, target));

    hurt(f, target, blow_damage(&blow), swing.attack->type, swing.attacker, &blow);
    read_triggers(f, &blow, AFTER_DAMAGE, &decisions);
    if (decisions.count) land_all(f, &decisions);
    tell_traits(f, &blow, AFTER_DAMAGE, NULL);
    return blow.natural;
}

/* Returns the natural roll. */
static ALWAYS_INLINE int roll_and_resolve(Fight *f, const Swing *swing, Creature *target) {
    Creature *attacker = swing->attacker;
    RollTerms terms = roll_terms(f, swing, target);
    int natural = roll_attack(f, swing, target, terms);
    Outcome outcome = judge_roll(terms, natural);
    Set reactions = (swing->attack->any_trigger_rolls & ROLL(outcome, natural)) |
                    (f->field.watched_attackers & attacker->bit) | (f->field.watched_targets & target->bit) |
                    (attacker->situational & STAT(STAT_DAMAGE)) |
                    (target->situational & STAT(STAT_DAMAGE_TAKEN));
    if (RARELY(reactions)) return resolve_with_reactions(f, *swing, target, terms, natural);
    hurt(f, target, plain_damage(swing, outcome, natural), swing->attack->type, attacker, NULL);
    return natural;
}

static OUT_OF_LINE void stray_into_melee(Fight *f, Swing swing, const Creature *target) {
    Set allies = engaged_with(f, target) & allies_of(f, swing.attacker);
    if (!allies || is_army(swing.attacker)) return;
    NOTE(f, "the shot goes astray");
    roll_and_resolve(f, &swing, roll_creature(f, by(swing.attacker), "target", allies));
}

void strike(Fight *f, const Swing *swing, Creature *target) {
    int natural = roll_and_resolve(f, swing, target);
    if (attack_is_shot(swing->attack) && RARELY(natural == 1)) stray_into_melee(f, *swing, target);
}
