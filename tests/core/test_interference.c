/* Effects that undo a roll or its damage, move a creature, or forbid it something. */
#include "tests/core/cast.h"

#define CANNOT(what) TRAIT("modify: {cannot: " what "}")

Test(interference, a_negated_hit_is_a_miss_and_a_negated_attack_is_nothing) {
#define MISSES CLUB("miss: 2, triggers: [{when: natural 10+, ongoing: 1}]")
    DUEL(1, MISSES, TRAIT("when: is hit, negate: hit"), "ann attack: 20");
    ORC_TOOK(3);
    DUEL(1, MISSES, TRAIT("when: is hit, negate: attack, damage: 4"), "ann attack: 20");
    ORC_TOOK(0);
    ANN_TOOK(4);
}

Test(interference, a_roll_that_is_made_again_can_still_be_negated) {
#define IGNORES TRAIT("when: is hit and natural 12 or less, negate: hit")
    DUEL(2, TRIGGER("when: miss, reroll: true"), IGNORES, "ann attack: 3 12 3 13");
    TOLD("the attack misses", "Round 2", "takes 10");
    ORC_TOOK(10);
}

Test(interference, another_defense_judges_the_same_roll) {
    DUEL(3, TRIGGER("when: natural even, defense: pd"),
         "pd: 11, " TRAIT("when: is hit and vs ac, take: none"), "ann attack: 4 6 11");
    TOLD("PD 11 instead, a miss", "PD 11 instead, a hit");
    ORC_TOOK(10);
}

Test(interference, only_crit_always_saves_a_miss) {
    DUEL(1, TRIGGER("when: natural 5, crit: true"), "", "ann attack: 5");
    ORC_TOOK(0);
    DUEL(1, TRIGGER("when: natural 5, crit: always"), "", "ann attack: 5");
    ORC_TOOK(20);
}

Test(interference, prevent_meets_any_damage_and_is_not_spent_on_none) {
    DUEL(2, TRIGGER("when: hit, ongoing: 3"),
         TRAIT("when: would take damage, uses: 2 per battle, prevent: 4"), "ann attack: 3 10");
    ORC_TOOK(6);
}

Test(interference, initiative_moves_without_giving_or_taking_a_turn) {
#define ROLLS "ann initiative: 20; orc initiative: 15; imp initiative: 10; ann attack: 10"
    FIGHT(2, ANN(TRIGGER("when: hit, initiative: -6")), ORC("hp: 50") IMP(""), "", ROLLS);
    TOLD("initiative is now 9", "imp attacks", "orc attacks", "Round 2", "ann attacks", "imp attacks",
         "orc attacks");
    FIGHT(2, ANN(TRIGGER("when: hit, to: self, initiative: -99")), ORC("") IMP(""), "", ROLLS);
    TOLD("initiative is now 1", "Round 2", "orc attacks", "imp attacks", "ann attacks");
    TOLD_TIMES(2, "ann attacks");
}

Test(interference, engage_is_intercepted_only_on_foot) {
#define RUSHES(how) \
    FIGHT(1, AS("ann", "dummy", POWER("to: weakest enemy, engage: " how)), \
          ORC("") AS("imp", "dummy", "hp: 9"), "", "")
    RUSHES("true");
    TOLD("ann is now engaged with imp");
    RUSHES("move");
    TOLD("orc intercepts", "ann is now engaged with orc");
}

Test(interference, one_who_flees_draws_attacks_and_is_no_death) {
    DUEL(2, "", TRAIT("when: starts turn, flee: true"), "ann attack: 3 10");
    TOLD("orc runs", "opportunity attack", "orc has fled", "wins in round 1");
    FIGURE("foe_deaths", 0);
    FIGURE("foes.orc downs", 0);
    DUEL(1, TRIGGER("condition: stuck"), TRAIT("when: starts turn, flee: true"), "");
    NOT_TOLD("runs");
}

Test(interference, an_effect_may_grant_a_roll_to_disengage) {
    DUEL(2, TRIGGER("disengage: true"), "", "ann attack: 10 10; ann disengage: 10 11");
    TOLD("Round 1", "10 against 11+, a failure", "Round 2", "11 against 11+, a success",
         "orc moves to engage");
    DUEL(1, TRIGGER("disengage: true") TRAIT("when: engages, to: self, condition: stuck"), "",
         "ann attack: 10");
    NOT_TOLD("tries to disengage");
}

Test(interference, an_interrupt_comes_before_the_roll) {
#define INTERRUPTS(effect) TRAIT("when: would be attacked and melee, uses: 1 per battle, " effect)
    DUEL(1, "", INTERRUPTS("condition: dazed"), "ann attack: 13");
    TOLD("ann is dazed", "ann attacks*13 +1 = 14*a miss");
    DUEL(1, "", INTERRUPTS("condition: stunned"), "");
    NOT_TOLD("ann attacks");
    DUEL(1, "", INTERRUPTS("damage: 100"), "");
    NOT_TOLD("ann attacks");
    DUEL(1, CLUB("range: close"), INTERRUPTS("condition: stunned"), "");
    TOLD("ann attacks");
}

Test(interference, an_attack_may_be_drawn_off_or_passed_on) {
    FIGHT(1, ANN(""), ORC("") IMP("ac: 12, " TRAIT("when: ally would be attacked, redirect: true")), "",
          "ann attack: 7");
    TOLD("the attack is against imp instead", "ann attacks imp*vs AC 12, a hit");
    ORC_TOOK(0);
    FOE_TOOK("imp", 10);
    DUEL(1, "", TRAIT("when: would be attacked, to: attacker, redirect: true"), "ann attack: 10");
    ORC_TOOK(10);
}

Test(interference, nobody_is_struck_twice_by_drawing_an_attack_off) {
#define VOLLEY(targets, when) \
    FIGHT(1, ANN(CLUB("range: close, targets: " #targets)), \
          ORC("") ELF("") IMP(TRAIT("when: ally would be attacked" when ", redirect: true")), "", \
          "ann attack: 10...")
    VOLLEY(3, "");
    NOT_TOLD("instead");
    VOLLEY(2, " and first target");
    ORC_TOOK(0);
    FOE_TOOK("elf", 10);
    FOE_TOOK("imp", 10);
}

Test(interference, the_escalation_die_is_lost_once_and_only_by_those_who_add_it) {
#define BANNED(ann, orc) FIGHT(1, ANN(CANNOT("add escalation") ann), ORC(orc), "escalation: {start: 3}", "")
    BANNED("escalator: true", "");
    TOLD("ann attacks*3 +5 =");
    BANNED("escalator: true", "fear: 100");
    TOLD("ann attacks*3 +1 =");
    BANNED("", "");
    TOLD("ann attacks*3 +5 =");
}

Test(interference, an_ally_may_be_called_on_for_its_melee_attack) {
#define CALLS(attack) \
    FIGHT(1, ANN(""), \
          AS("imp", "brute", "tactics: {position: front}, attacks: {dart: {range: close, bonus: +5}}") \
              ORC(POWER("to: ally, attack: " attack)), \
          "", "")
    CALLS("basic");
    TOLD_TIMES(2, "imp attacks ann with dart");
    CALLS("basic melee");
    TOLD("orc uses trick", "imp attacks ann with club");
}

Test(interference, a_recovery_is_an_event_in_a_battle) {
    DUEL(2, POWER("when: round 2, uses: quick, recover: 1"), TRAIT("when: enemy uses recovery, damage: 7"),
         "");
    TOLD("Round 2", "ann spends a recovery", "ann takes 7 damage");
    ANN_TOOK(7);
}

Test(interference, cannot_heal) {
#define MENDS(ban) \
    DUEL( \
        1, \
        POWER( \
            "heal: 50") "traits: {a: {when: battle starts, to: self, damage: 70}, b: {modify: {cannot: " ban \
                        "}}}", \
        "", "")
    MENDS("heal");
    TOLD("ann cannot heal", "ann: 30 of 100");
    MENDS("heal above half");
    TOLD("ann: 50 of 100");
    MENDS("use recoveries");
    TOLD("ann: 80 of 100");
}

Test(interference, cannot_use_recoveries_until_the_battle_is_over) {
    PLAY(CAST "party: {" ANN(
             "traits: {a: {when: battle starts, uses: 1 per day, to: self, damage: 90}, b: {modify: {cannot: "
             "use recoveries}}}") "}\n"
                                  "day: [{foes: {a: {use: dummy, hp: 1}}}, {foes: {b: {use: dummy, hp: 1}}}]",
         "attack: 10...; recovery: 90");
    NOT_TOLD("rallies");
    TOLD("Quick rest", "spends a recovery");
    FIGURE("recoveries_spent", 1);
}

Test(interference, cannot_disengage_strike_at_a_shooter_or_be_intercepted) {
    FIGHT(1, ANN(CANNOT("make opportunity attacks")), AS("orc", "mage", CANNOT("disengage")), "", "");
    NOT_TOLD("tries to disengage");
    NOT_TOLD("opportunity");
    FIGHT(1, ANN(CANNOT("be intercepted")), ORC("") AS("imp", "mage", "hp: 9"), "", "");
    TOLD("ann attacks imp");
}

Test(interference, the_nearest_are_the_engaged_and_then_the_front) {
    FIGHT(1, ANN("") AS("bob", "dummy", "") CAT("hp: 200, initiative: -500"),
          AS("orc", "shouter", "attacks: {shout: {to: nearest enemy, targets: 2}}"), "", "");
    TOLD("orc attacks ann", "orc attacks cat");
    NOT_TOLD("orc attacks bob");
}

Test(interference, a_group_has_uses_by_its_number) {
    FIGHT(3, ANN(""), ORC("count: 5, " POWER("uses: 1 per battle for every 2, damage: 1")), "", "");
    ANN_TOOK(3);
}

Test(interference, only_the_foremost_answers_the_rise_of_the_escalation_die) {
    FIGHT(3, ANN(""),
          ORC("count: 2, tags: [cold], " TRAIT(
              "when: escalation rises and foremost cold, to: enemy, damage: 1")),
          "", "");
    ANN_TOOK(2);
}
