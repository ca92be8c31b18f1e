/* Most blows are a roll against kept sums, and a subtraction. The rest go on to strike.c. */
#include "core/battle/rules.h"

static ALWAYS_INLINE bool needs_care(const Fight *f, const Creature *attacker, const Creature *target) {
    return OBSERVED ||
           (f->field.careful_attackers & attacker->bit) | (f->field.careful_targets & target->bit);
}

static OUT_OF_LINE void strike_once_with_care(Fight *f, Creature *attacker, const Attack *attack,
                                              Creature *target) {
    Swing swing = {.attacker = attacker, .attack = attack, .whole_action = true};
    roll_damage(f, &swing);
    strike_with_care(f, &swing, target);
}

/* The roll of a plain attack between creatures that need no care. */
static ALWAYS_INLINE Outcome judge_plainly(const Fight *f, const Creature *attacker, const Attack *attack,
                                           const Creature *target, int natural) {
    int bonus =
        attack->bonus.constant + attacker->stats[STAT_ATTACK] + (f->now.escalation & attacker->escalates);
    bool hits = (natural + bonus >= target->stats[attack->vs]) & (natural > 1);
    return natural == 20 ? CRIT : (Outcome)hits;
}

/* A standard action that is one roll of a routine attack. Returns false if that was no more than a
 * subtraction. */
bool strike_once(Fight *f, Creature *attacker, const Attack *attack, Creature *target) {
    if (RARELY(needs_care(f, attacker, target))) {
        strike_once_with_care(f, attacker, attack, target);
        return true;
    }
    Swing swing = {.damage = roll_dice(f, by(attacker), "damage", &attack->damage),
                   .miss = attack->miss.constant};
    int natural = roll_d20(f, by(attacker), "attack");
    Outcome outcome = judge_plainly(f, attacker, attack, target, natural);
    if (RARELY(attack->eventful_rolls) && attack->eventful_rolls & ROLL(outcome, natural)) {
        resolve_after_all(f, &(Swing){attacker, attack, .damage = swing.damage, .miss = swing.miss}, target,
                          natural);
        return true;
    }
    return wound(f, target, plain_damage(&swing, outcome, natural), attack->type, attacker);
}

void strike(Fight *f, const Swing *swing, Creature *target) {
    Creature *attacker = swing->attacker;
    const Attack *attack = swing->attack;
    if (needs_care(f, attacker, target) || !attack->is_plain || is_army(attacker)) {
        strike_with_care(f, swing, target);
        return;
    }
    int natural = roll_d20(f, by(attacker), "attack");
    Outcome outcome = judge_plainly(f, attacker, attack, target, natural);
    if (attack->eventful_rolls & ROLL(outcome, natural))
        resolve_after_all(f, swing, target, natural);
    else
        wound(f, target, plain_damage(swing, outcome, natural), attack->type, attacker);
}
