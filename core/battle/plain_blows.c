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

/* What each natural roll makes of a plain blow: a 20 always hits and doubles, and a 1 deals nothing. */
#define ORDINARY \
    { 0, 1 }
#define SIX_ORDINARY ORDINARY, ORDINARY, ORDINARY, ORDINARY, ORDINARY, ORDINARY
static const struct {
    int32_t sway, times;
} NATURALS[21] = {[2] = SIX_ORDINARY, SIX_ORDINARY, SIX_ORDINARY, {1 << 30, 2}};

/* A standard action that is one roll of a routine attack. Returns false if that was no more than a
 * subtraction. */
bool strike_once(Fight *f, Creature *attacker, const Attack *attack, Creature *target) {
    if (RARELY(needs_care(f, attacker, target))) {
        strike_once_with_care(f, attacker, attack, target);
        return true;
    }
    int32_t damage = roll_dice(f, by(attacker), "damage", &attack->damage);
    int natural = roll_d20(f, by(attacker), "attack");
    int total = natural + kept_bonus(f, attacker, attack->bonus.constant) + NATURALS[natural].sway;
    int32_t miss = attack->miss.constant;
    SETTLE(miss);
    if (RARELY(attack->eventful_rolls) &&
        attack->eventful_rolls &
            ROLL(NATURALS[natural].times * (total >= target->stats[attack->vs]), natural)) {
        resolve_after_all(f, &(Swing){attacker, attack, .damage = damage, .miss = miss}, target, natural);
        return true;
    }
    int32_t amount =
        __builtin_expect_with_probability(total >= target->stats[attack->vs], true, 0.5) ? damage : miss;
    SETTLE(amount);
    return wound(f, target, amount * NATURALS[natural].times, attack->type, attacker);
}

static ALWAYS_INLINE bool goes_by_kept_sums(const Fight *f, const Swing *swing, const Creature *target) {
    const Creature *attacker = swing->attacker;
    Stats of_attacker = attacker->situational & (ATTACKING | STAT(STAT_DAMAGE));
    Stats of_target =
        target->situational & (STAT(swing->attack->vs) | STAT(STAT_EXPOSURE) | STAT(STAT_DAMAGE_TAKEN));
    return !(OBSERVED | of_attacker | of_target | attacker->stats[STAT_ROLL] | is_army(attacker) |
             (f->field.watched[EVENT_WOULD_BE_ATTACKED] & target->bit));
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
    if (RARELY(!goes_by_kept_sums(f, swing, target))) {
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
    swing->targets = targets;
    int i = 0;
    do {
        Creature *target = on_field(f, targets->slots[i]);
        if (USUALLY(is_standing(f, target) && (can_act(f, swing->attacker) || swing->last_act)))
            strike(f, swing, target);
    } while (RARELY(++i < targets->count));
}
