/* One attack roll against one target: the d20, the reactions to it, and the damage. */
#include "core/battle/rules.h"

enum { MAX_BLOW = 1000000000 };

void roll_damage(Fight *f, Swing *swing) {
    const Attack *attack = swing->attack;
    swing->damage = max_of(0, roll_dice(f, by(swing->attacker), "damage", &attack->damage));
    if (USUALLY(attack->has_fixed_miss))
        swing->miss = attack->miss.constant;
    else if (attack->miss_half)
        swing->miss = swing->damage / 2;
    else
        swing->miss = max_of(0, roll_dice(f, by(swing->attacker), "miss damage", &attack->miss));
}

static int roll_second_d20(Fight *f, Creature *attacker, int first, bool best) {
    int second = roll_d20(f, by(attacker), "attack");
    f->now.lower_die = min_of(first, second);
    SAY(f, "%s rolls %d and %d, and keeps the %s", name_of(f, attacker), first, second,
        best ? "better" : "worse");
    return best ? max_of(first, second) : min_of(first, second);
}

static ALWAYS_INLINE int roll_attack(Fight *f, const Blow *blow) {
    const Swing *swing = blow->swing;
    RollTerms terms = blow->terms;
    int natural = roll_d20(f, by(swing->attacker), "attack");
    if (RARELY(terms.extra_die)) natural = roll_second_d20(f, swing->attacker, natural, terms.extra_die > 0);
    SAY(f, "%s %s %s with %s: %d %+d = %d vs %s %d, %s", name_of(f, swing->attacker),
        swing->opportunity ? "makes an opportunity attack on" : "attacks", name_of(f, blow->target),
        swing->attack->record.name, natural, terms.bonus, natural + terms.bonus, DEFENSE_CAPITALS[blow->vs],
        terms.defense, natural == 1 ? "a fumble" : OUTCOME_STORIES[judge_roll(terms, natural)]);
    return natural;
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
    if (blow->changes.cancelled) return 0;
    int64_t times = 1 + (blow->outcome == CRIT) + blow->changes.doublings;
    int64_t once = plain_damage(blow->swing, blow->outcome == MISS ? MISS : HIT, blow->natural) +
                   blow->changes.extra_damage;
    int64_t amount = once > 0 ? once * times : 0;
    amount = resisted(blow->target, blow->swing->attack->type, blow,
                      amount < MAX_BLOW ? (int32_t)amount : MAX_BLOW);
    amount += blow->changes.other_damage * times;
    for (int i = 0; i < blow->changes.halvings; i++) amount /= 2;
    return max_of(0, (amount < MAX_BLOW ? (int32_t)amount : MAX_BLOW) - blow->changes.soak);
}

static void add_damage_modifiers(Fight *f, Blow *blow) {
    Creature *attacker = blow->swing->attacker;
    int32_t bonus = edge_against(f, attacker, blow->target, LASTING_EXPLOIT);
    if (attacker->situational & STAT(STAT_DAMAGE)) {
        Adjustment own;
        adjust(f, attacker, STAT(STAT_DAMAGE), blow->target, blow, &own);
        bonus += own.stats[STAT_DAMAGE];
    }
    if (bonus) NOTE(f, "modifiers add %d to the damage", bonus);
    blow->changes.extra_damage += bonus;
    blow->changes.touches_damage = true;
}

static ALWAYS_INLINE void read_triggers(Fight *f, Blow *blow, Moment moment, Decisions *decisions) {
    const Attack *attack = blow->swing->attack;
    if (!(attack->trigger_rolls[moment] & blow->roll)) return;
    Creature *attacker = blow->swing->attacker;
    Scene scene = {
        .self = attacker, .owner = attacker, .target = blow->target, .attacker = attacker, .blow = blow};
    int earlier = decisions->count;
    for (int i = 0; i < attack->triggers.count; i++) {
        const Ability *trigger = attack->triggers.items[i];
        if (trigger->moment == moment && !is_ruled_out(f, trigger, attacker, blow))
            decide(f, trigger, &scene, decisions);
    }
    for (int i = earlier; i < decisions->count && moment != AFTER_DAMAGE; i++)
        land_early_part(f, &decisions->items[i]);
}

static ALWAYS_INLINE void tell_traits(Fight *f, Blow *blow, Moment moment, Decisions *deferred) {
    Creature *attacker = blow->swing->attacker;
    if (f->field.watched[EVENT_ATTACKS + moment] & attacker->bit)
        announce(f, (Event)(EVENT_ATTACKS + moment), attacker, blow->target, blow, deferred);
    if (f->field.watched[EVENT_IS_ATTACKED + moment] & blow->target->bit)
        announce(f, (Event)(EVENT_IS_ATTACKED + moment), blow->target, attacker, blow, deferred);
}

static void take_roll(const Fight *f, Blow *blow, int natural) {
    set_roll(blow, natural, judge_roll(blow->terms, natural));
    blow->lower_die = blow->terms.extra_die ? f->now.lower_die : 0;
}

static void note_hit_on_grabber(Fight *f, const Blow *blow) {
    const Creature *attacker = blow->swing->attacker;
    if (attacker == f->now.actor && find_condition(f, attacker, GRABBED)->source == blow->target->slot)
        f->now.turn_grabber_was_hit = f->now.turn;
}

static OUT_OF_LINE void stray_into_melee(Fight *f, Swing swing, const Creature *target) {
    Set allies = engaged_with(f, target) & allies_of(f, swing.attacker);
    if (!allies || is_army(swing.attacker) || swing.strayed) return;
    NOTE(f, "the shot goes astray");
    swing.strayed = true;
    swing.whole_action = false;
    strike_with_care(f, &swing, roll_creature(f, by(swing.attacker), "target", allies));
}

static OUT_OF_LINE void roll_again(Fight *f, Blow *blow, Decisions *decisions) {
    take_roll(f, blow, roll_attack(f, blow));
    blow->changes.is_rerolled = true;
    read_triggers(f, blow, AT_REROLL, decisions);
    tell_traits(f, blow, AT_REROLL, decisions);
}

/* All that follows the roll. */
static OUT_OF_LINE void resolve(Fight *f, Blow *blow, int natural) {
    const Swing *swing = blow->swing;
    Creature *attacker = swing->attacker;
    Creature *target = blow->target;
    take_roll(f, blow, natural);
    Decisions decisions;
    decisions.count = 0;
    read_triggers(f, blow, AT_REROLL, &decisions);
    tell_traits(f, blow, AT_REROLL, &decisions);
    if (RARELY(blow->changes.reroll) && !blow->changes.is_negated) roll_again(f, blow, &decisions);
    if (RARELY(blow->changes.is_negated)) {
        land_all(f, &decisions);
        return;
    }
    read_triggers(f, blow, BEFORE_DAMAGE, &decisions);
    tell_traits(f, blow, BEFORE_DAMAGE, &decisions);
    Stats modified =
        (attacker->situational & STAT(STAT_DAMAGE)) | (target->situational & STAT(STAT_DAMAGE_TAKEN));
    if (RARELY(modified) && blow->outcome != MISS) add_damage_modifiers(f, blow);
    if (RARELY(has(attacker, GRABBED)) && blow->outcome != MISS) note_hit_on_grabber(f, blow);
    if (blow->natural < target->kind->resists_below[swing->attack->type] &&
        plain_damage(swing, blow->outcome, blow->natural))
        NOTE(f, "%s resists, and takes half", name_of(f, target));

    bool is_changed = blow->changes.touches_damage || target->situational & STAT(STAT_DAMAGE_TAKEN);
    int32_t amount = is_changed ? blow_damage(blow) : plain_damage(swing, blow->outcome, blow->natural);
    hurt(f, target, amount, swing->attack->type, attacker, blow);
    read_triggers(f, blow, AFTER_DAMAGE, &decisions);
    if (decisions.count) land_all(f, &decisions);
    tell_traits(f, blow, AFTER_DAMAGE, NULL);
    if (RARELY(blow->natural == 1) && attack_is_shot(swing->attack)) stray_into_melee(f, *swing, target);
}

static bool spends_move_finishing(Fight *f, const Swing *swing, const Creature *target) {
    const Creature *attacker = swing->attacker;
    if (!swing->whole_action || !(attacker->engaged & target->bit) || !(f->now.may_move & attacker->bit))
        return false;
    f->now.may_move = 0;
    return true;
}

/* Returns whom the roll is then against; NULL if it is lost. */
static OUT_OF_LINE Creature *after_interrupts(Fight *f, const Swing *swing, Creature *target) {
    Blow unrolled = {0};
    open_blow(&unrolled, swing, target);
    announce(f, EVENT_WOULD_BE_ATTACKED, target, swing->attacker, &unrolled, NULL);
    bool goes_on = is_standing(f, unrolled.target) && (can_act(f, swing->attacker) || swing->last_act);
    return goes_on ? unrolled.target : NULL;
}

void strike_with_care(Fight *f, const Swing *swing, Creature *target) {
    if (RARELY(f->field.watched[EVENT_WOULD_BE_ATTACKED] & target->bit))
        target = after_interrupts(f, swing, target);
    if (RARELY(!target)) return;
    Blow blow;
    open_blow(&blow, swing, target);
    if (RARELY(has(target, HELPLESS))) blow.finishing = spends_move_finishing(f, swing, target);
    blow.terms = roll_terms(f, &blow);
    resolve(f, &blow, roll_attack(f, &blow));
}

/* For a plain roll that turns out to be eventful. */
void resolve_after_all(Fight *f, const Swing *swing, Creature *target, int natural) {
    Blow blow;
    open_blow(&blow, swing, target);
    blow.terms = plain_terms(f, swing, target);
    resolve(f, &blow, natural);
}
