#include "core/battle/rules.h"

enum { HARD = 5 };

static const Lasting AIMED_AT = {.name = "open to +2 attacks",
                                 .kind = LASTING_AIM,
                                 .identity = CONDITION_COUNT + LASTING_AIM,
                                 .modifiers.steady = true};
static const Lasting EXPLOITED = {.name = "open to extra damage",
                                  .kind = LASTING_EXPLOIT,
                                  .identity = CONDITION_COUNT + LASTING_EXPLOIT,
                                  .modifiers.steady = true};
static const Lasting HELD = {.name = "held",
                             .kind = LASTING_HOLD,
                             .identity = CONDITION_COUNT + LASTING_HOLD,
                             .modifiers.steady = true};

static bool is_standard(Stunt stunt) { return stunt >= STUNT_ATTACK_THE_MASSES; }
static bool is_maneuver(Stunt stunt) { return stunt <= STUNT_GRAPPLE; }
static bool is_rush(Stunt stunt) { return stunt == STUNT_BULL_RUSH || stunt == STUNT_HAZARD_RUSH; }

static bool is_hard(Stunt stunt) {
    return stunt == STUNT_HAZARD_RUSH || (stunt >= STUNT_DAZE && stunt <= STUNT_ATTACK_THE_MASSES);
}

bool tries_a_stunt(Fight *f, Creature *self) {
    Share rate = self->kind->stunt_rate;
    if (USUALLY(!rate.part) || has(self, HAMPERED)) return false;
    f->stunt_dice = pcg_open(f->now.round_key, key_with(self->stream_label, STREAM_OF_STUNTS));
    return roll_chance(f, by_stunter(f, self), "stunt rate", rate);
}

static Set stunt_if(Stunt stunt, bool applies) { return (Set)applies << stunt; }

static Set stunts_that_apply(Fight *f, const Creature *self, const Creature *target) {
    bool engaged = self->engaged & target->bit;
    bool can_rush = engaged & !has(target, STUCK);
    return (set_below(STUNT_ATTACK_THE_MASSES) & ~set_below(STUNT_EXPOSE)) | stunt_if(STUNT_TRIP, engaged) |
           stunt_if(STUNT_GRAPPLE, engaged & self->kind->free_hand) | stunt_if(STUNT_BULL_RUSH, can_rush) |
           stunt_if(STUNT_HAZARD_RUSH, can_rush & f->battle->stunts.has_hazard) |
           stunt_if(STUNT_ATTACK_THE_MASSES,
                    set_has_several(enemies_of(f, self)) & (self->kind->basic != NULL)) |
           stunt_if(STUNT_INCREASE_MOMENTUM,
                    (f->now.escalation < f->battle->escalation_max) & !f->now.momentum_tried);
}

static AdvantageVs defense_against(const StuntRules *rules, const Creature *target, Stunt stunt) {
    if (is_maneuver(stunt)) return ADVANTAGE_VS_PD;
    if (is_standard(stunt)) return ADVANTAGE_VS_ENVIRONMENT;
    if (rules->advantage_vs != ADVANTAGE_VS_WEAKER) return rules->advantage_vs;
    return target->kind->printed_pd < target->kind->printed_md ? ADVANTAGE_VS_PD : ADVANTAGE_VS_MD;
}

static AbilityScore score_for(Stunt stunt, AdvantageVs vs) {
    if (is_rush(stunt) || stunt == STUNT_GRAPPLE || stunt == STUNT_ATTACK_THE_MASSES) return STR;
    if (stunt == STUNT_INCREASE_MOMENTUM) return CHA;
    return vs == ADVANTAGE_VS_PD ? DEX : WIS;
}

StuntCheck stunt_check(Fight *f, Creature *self, Creature *target, Stunt stunt) {
    const StuntRules *rules = &f->battle->stunts;
    AdvantageVs vs = defense_against(rules, target, stunt);
    AbilityScore score = score_for(stunt, vs);
    StuntCheck check = {
        .skill = self->kind->has_skill ? self->kind->skill : ability_bonus(f, self, score),
        .difficulty = HARD * (is_hard(stunt) + (is_rush(stunt) && target->kind->large)),
        .opposed = rules->opposed && !target->kind->hero && vs != ADVANTAGE_VS_ENVIRONMENT,
    };
    if (vs == ADVANTAGE_VS_ENVIRONMENT)
        check.difficulty += rules->environment_dc;
    else if (check.opposed)
        check.difficulty += ability_bonus(f, target, score);
    else
        check.difficulty += stat_for_roll(f, target, vs == ADVANTAGE_VS_PD ? STAT_PD : STAT_MD, self);
    return check;
}

static bool roll_check(Fight *f, Creature *self, Creature *target, Stunt stunt) {
    StuntCheck check = stunt_check(f, self, target, stunt);
    int natural = roll_d20(f, by_stunter(f, self), "stunt check");
    int opposing = check.opposed ? roll_d20(f, by_stunter(f, target), "opposed check") : 0;
    bool succeeds = stunt_succeeds(check, natural, opposing);
    const char *result = succeeds ? "a success" : "a failure";
    if (check.opposed)
        NOTE(f, "%d %+d = %d against %s's %d %+d = %d, %s", natural, check.skill, natural + check.skill,
             name_of(f, target), opposing, check.difficulty, opposing + check.difficulty, result);
    else
        NOTE(f, "%d %+d = %d against DC %d, %s", natural, check.skill, natural + check.skill,
             check.difficulty, result);
    return succeeds;
}

static Creature *next_ally_to_act(Fight *f, Creature *self) {
    for (int step = 1; step < f->field.count; step++) {
        Creature *c = f->order[(self->place + step) % f->field.count];
        if (allies_of(f, self) & c->bit) return c;
    }
    return self;
}

static void gain_edge(Fight *f, Creature *self, Creature *target, const Lasting *edge, Until until) {
    bool for_ally = roll_chance(f, by_stunter(f, self), "for ally", f->battle->stunts.for_ally);
    const Creature *beneficiary = for_ally ? next_ally_to_act(f, self) : self;
    Active *active = apply_lasting(f, target, edge, until, self, edge == &AIMED_AT ? 2 : self->kind->level);
    if (!active) return;
    active->beneficiary = beneficiary->slot;
    if (beneficiary != self) NOTE(f, "the opening is for %s", name_of(f, beneficiary));
}

static void rush(Fight *f, Creature *self, Creature *target, bool into_hazard) {
    NOTE(f, "%s is driven away from the others", name_of(f, target));
    separate(f, target, target->engaged & ~self->bit);
    if (!into_hazard) return;
    int32_t damage = roll_dice(f, by_stunter(f, self), "hazard", &f->battle->stunts.hazard);
    hurt(f, target, resisted(target, UNTYPED, NULL, max_of(0, damage)), UNTYPED, self, NULL);
}

static void attack_the_masses(Fight *f, Creature *self) {
    Targets targets;
    int count = roll_die(f, by_stunter(f, self), "targets", 3);
    pick_several(f, self, self->pick, enemies_of(f, self), count, &targets);
    swing_at(f, &(Swing){.attacker = self, .attack = self->kind->basic}, &targets);
}

static void land_stunt(Fight *f, Creature *self, Creature *target, Stunt stunt) {
    Until until = stunt >= STUNT_LASTING_EXPOSE ? UNTIL_SAVE : UNTIL_MY_TURN_ENDS;
    switch (stunt) {
    case STUNT_TRIP: apply_condition(f, target, PRONE, UNTIL_ITS_TURN_ENDS, self); break;
    case STUNT_BULL_RUSH:
    case STUNT_HAZARD_RUSH: rush(f, self, target, stunt == STUNT_HAZARD_RUSH); break;
    case STUNT_GRAPPLE: apply_lasting(f, target, &HELD, UNTIL_BATTLE_ENDS, self, 0); break;
    case STUNT_EXPOSE:
    case STUNT_LASTING_EXPOSE: apply_condition(f, target, VULNERABLE, until, self); break;
    case STUNT_AIM:
    case STUNT_LASTING_AIM: gain_edge(f, self, target, &AIMED_AT, until); break;
    case STUNT_EXPLOIT:
    case STUNT_LASTING_EXPLOIT: gain_edge(f, self, target, &EXPLOITED, until); break;
    case STUNT_DAZE: apply_condition(f, target, DAZED, until, self); break;
    case STUNT_HAMPER: apply_condition(f, target, HAMPERED, until, self); break;
    case STUNT_ATTACK_THE_MASSES: attack_the_masses(f, self); break;
    default: move_escalation(f, 1); break;
    }
}

/* Returns whether the standard action is still there for the attack. */
bool perform_stunt(Fight *f, Creature *self, Creature *target) {
    static const char *const ATTEMPTS[STUNT_COUNT] = {"trip",
                                                      "bull rush",
                                                      "rush into a hazard",
                                                      "grapple",
                                                      "expose",
                                                      "take aim at",
                                                      "exploit",
                                                      "daze",
                                                      "hamper",
                                                      "expose for longer",
                                                      "take lasting aim at",
                                                      "exploit for longer",
                                                      "attack the masses",
                                                      "increase momentum"};
    const StuntRules *rules = &f->battle->stunts;
    if (!(enemies_of(f, self) & target->bit) || !can_act(f, self)) return true;
    int row =
        roll_row(f, by_stunter(f, self), "stunt", &rules->mix_weights, stunts_that_apply(f, self, target));
    if (row < 0) return true;
    Stunt stunt = (Stunt)row;
    bool safely = !is_standard(stunt) && roll_chance(f, by_stunter(f, self), "safe rate", rules->safe_rate);
    SAY(f, "%s tries a stunt%s: %s%s%s", name_of(f, self), safely ? " as its standard action" : "",
        ATTEMPTS[stunt], is_standard(stunt) ? "" : " ", is_standard(stunt) ? "" : name_of(f, target));
    f->counts[STUNTS_TRIED]++;
    f->now.momentum_tried |= stunt == STUNT_INCREASE_MOMENTUM;
    if (roll_check(f, self, target, stunt)) {
        f->counts[STUNTS_LANDED]++;
        land_stunt(f, self, target, stunt);
        note_stunt_landed(f, self);
    } else if (!safely && roll_chance(f, by_stunter(f, self), "risk rate", rules->risk_rate)) {
        run_risk(f, self, target);
    }
    return !is_standard(stunt) && !safely;
}
