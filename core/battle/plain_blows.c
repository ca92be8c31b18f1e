/* Most blows are a roll against kept sums, and a subtraction. The rest go on to strike.c. */
#include "core/battle/rules.h"

static ALWAYS_INLINE bool needs_care(const Fight *f, const Creature *attacker, const Creature *target) {
    return OBSERVED ||
           (f->field.careful_attackers & attacker->bit) | (f->field.careful_targets & target->bit);
}

static OUT_OF_LINE void strike_once_with_care(Fight *f, Creature *attacker, const Attack *attack,
                                              const Creature *target) {
    Targets targets;
    aim_at(&targets, target);
    swing_at(f, &(Swing){.attacker = attacker, .attack = attack, .whole_action = true}, &targets);
}

/* A standard action that is one roll of a routine attack. Returns false if that was no more than a
 * subtraction. */
bool strike_once(Fight *f, Creature *attacker, const Attack *attack, Creature *target) {
    if (RARELY(needs_care(f, attacker, target))) {
        strike_once_with_care(f, attacker, attack, target);
        return true;
    }
    int32_t damage = roll_dice(f, by(attacker), "damage", &attack->damage);
    int natural = roll_d20(f, by(attacker), "attack");
    bool reaches = natural + kept_bonus(f, attacker, attack->bonus.constant) >= target->stats[attack->vs];
    if (RARELY(attack->eventful_rolls) &&
        attack->eventful_rolls & ROLL(natural == 20 ? CRIT : reaches & (natural > 1), natural)) {
        resolve_after_all(f, &(Swing){attacker, attack, .damage = damage, .miss = attack->miss.constant},
                          target, natural);
        return true;
    }
    /* As plain_damage(), in fewer steps. */
    int32_t miss = attack->miss.constant;
    int32_t amount = miss + ((damage - miss) & -(reaches | (natural == 20)));
    amount = (amount << (natural == 20)) & -(natural > 1);
    return wound(f, target, amount, attack->type, attacker);
}

static ALWAYS_INLINE bool goes_by_kept_sums(const Swing *swing, const Creature *target) {
    const Creature *attacker = swing->attacker;
    return !OBSERVED && !((attacker->situational & (ATTACKING | STAT(STAT_DAMAGE))) |
                          (target->situational &
                           (STAT(swing->attack->vs) | STAT(STAT_EXPOSURE) | STAT(STAT_DAMAGE_TAKEN))) |
                          attacker->stats[STAT_ROLL] | is_army(attacker));
}

/* Whether any record may ask about it. */
static ALWAYS_INLINE bool is_heard_of(const Fight *f, const Swing *swing, const Creature *target, bool hits,
                                      int32_t amount) {
    const Field *field = &f->field;
    Set if_it_drops = -(Set)(amount >= target->margin);
    Set attackers = field->heard_attacking[hits] | (field->watched[EVENT_DROPS_TARGET] & if_it_drops);
    Set targets = field->heard_attacked[hits] | (field->watched[EVENT_GOES_DOWN] & if_it_drops);
    return (attackers & swing->attacker->bit) | (targets & target->bit);
}

static ALWAYS_INLINE void strike(Fight *f, const Swing *swing, Creature *target) {
    if (RARELY(!goes_by_kept_sums(swing, target))) {
        strike_with_care(f, swing, target);
        return;
    }
    const Attack *attack = swing->attack;
    int natural = roll_d20(f, by(swing->attacker), "attack");
    Outcome outcome = judge_roll(plain_terms(f, swing, target), natural);
    int32_t amount = plain_damage(swing, outcome, natural);
    if ((attack->eventful_rolls & ROLL(outcome, natural)) |
        is_heard_of(f, swing, target, outcome != MISS, amount))
        resolve_after_all(f, swing, target, natural);
    else
        wound(f, target, amount, attack->type, swing->attacker);
}

void swing_at(Fight *f, Swing *swing, const Targets *targets) {
    roll_damage(f, swing);
    swing->other_targets = targets->count - 1;
    int i = 0;
    do {
        Creature *target = on_field(f, targets->slots[i]);
        if (USUALLY(is_standing(f, target) && (can_act(f, swing->attacker) || swing->last_act)))
            strike(f, swing, target);
    } while (RARELY(++i <= swing->other_targets));
}
