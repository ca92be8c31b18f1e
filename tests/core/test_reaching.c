/* Choosing and reaching a target: engaging, intercepting, disengaging and opportunity attacks. */
#include "tests/core/cast.h"

#define ARCHER(more) AS("ann", "archer", more)
#define THREE_FOES ORC("hp: 50") IMP("hp: 20") ELF("hp: 90")
/* The foes close in before ann's turn. */
#define ANN_LAST "ann initiative: 1; "

Test(reaching, each_targeting_rule) {
    FIGHT(1, ANN(""), THREE_FOES, "", "");
    TOLD("ann attacks imp");
    FIGHT(1, ANN("tactics: {target: strongest}"), THREE_FOES, "", "");
    TOLD("ann attacks elf");
    FIGHT(1, ANN("tactics: {target: first}"), THREE_FOES, "", "");
    TOLD("ann attacks orc");
    FIGHT(1, ANN("tactics: {target: random}"), THREE_FOES, "", "ann target: 3");
    TOLD("ann attacks elf");
}

Test(reaching, ties_go_to_the_first) {
    FIGHT(1, ANN("") BOB("tactics: {target: strongest}"), ORC("") IMP(""), "", "");
    TOLD("ann attacks orc", "bob attacks orc");
}

Test(reaching, a_creatures_tactics_override_its_sides) {
    PLAY(SCENE(1, ANN("") BOB("tactics: {target: first}"), THREE_FOES,
               "") "tactics: {party: {target: strongest}}",
         "");
    TOLD("ann attacks elf", "bob attacks orc");
}

Test(reaching, the_engaged_pick_among_those_engaged_with_them) {
    FIGHT(1, ANN("") BOB(""), ORC("") IMP("hp: 5"), "", ANN_LAST "bob initiative: 0; imp target: 2");
    TOLD("ann attacks orc", "bob attacks imp");
}

Test(reaching, the_first_free_enemy_at_the_front_intercepts) {
    FIGHT(1, ANN("") BOB("") CAT(""), AS("sage", "mage", "hp: 5") ORC("") IMP(""), "", "");
    TOLD("orc intercepts", "ann attacks orc", "imp intercepts", "bob attacks imp", "cat attacks sage");
}

Test(reaching, who_cannot_intercept) {
    FIGHT(1, ANN(""),
          AS("sage", "mage", "hp: 5") ORC(BEING("stuck")) IMP(BEING("stunned")) ELF(BEING("prone"))
              AS("rat", "brute", "tactics: {position: back}") AS("bat", "brute", BEING("helpless")),
          "", "");
    TOLD("ann attacks sage");
}

Test(reaching, nobody_intercepts_for_the_front) {
    FIGHT(1, ANN(""), ORC("") AS("sage", "mage", "hp: 5, position: front"), "", "");
    TOLD("ann attacks sage");
}

Test(reaching, a_free_creature_that_cannot_move_falls_back_on_another_range) {
    DUEL(1, BEING("stuck"), "", "");
    NOT_TOLD("ann attacks");
    DUEL(1, BEING("stuck") "attacks: {axe: {bonus: 0}, dart: {range: ranged, bonus: 0}}", "", "");
    TOLD("ann attacks orc with dart");
}

Test(reaching, a_close_attack_reaches_anyone_and_draws_nothing) {
    FIGHT(1, AS("ann", "shouter", ""), ORC("") AS("imp", "dummy", "hp: 5"), "", ANN_LAST);
    TOLD("ann attacks imp");
    NOT_TOLD("opportunity");
    NOT_TOLD("disengage");
}

Test(reaching, disengaging_is_a_save_at_minus_1_for_each_further_enemy) {
    FIGHT(1, ARCHER(""), ORC("count: 3"), "", ANN_LAST "disengage: 13");
    NOT_TOLD("opportunity");
    FIGHT(1, ARCHER(""), ORC("count: 3"), "", ANN_LAST "disengage: 12");
    TOLD("orc 2 makes an opportunity", "orc 3 makes an opportunity", "ann attacks orc 1");
    NOT_TOLD("orc 1 makes an opportunity");
}

Test(reaching, a_spell_draws_an_attack_from_its_target_too) {
    FIGHT(1, AS("ann", "mage", ""), ORC("") AS("imp", "dummy", "hp: 5"), "", ANN_LAST);
    TOLD("orc makes an opportunity attack on ann", "ann attacks orc");
}

Test(reaching, a_shooter_that_stays_engaged_prefers_melee) {
    DUEL(1, "attacks: {bow: {range: ranged, bonus: 0}}", "", ANN_LAST "disengage: 10");
    TOLD("ann attacks orc with club");
    DUEL(1, "attacks: {bow: {range: ranged, bonus: 0}}", "", ANN_LAST "disengage: 11");
    TOLD("ann attacks orc with bow");
}

Test(reaching, an_opportunity_attack_is_one_roll_with_its_triggers) {
    FIGHT(1, AS("ann", "mage", ""), ORC(CLUB("times: 2, triggers: [{when: hit, condition: dazed}]")), "",
          ANN_LAST "orc attack: 3 3 10");
    TOLD_TIMES(1, "opportunity");
    TOLD("ann attacks*3 +1");
}

Test(reaching, an_opportunity_attack_is_basic_or_the_first_at_will_melee) {
    FIGHT(1, AS("ann", "mage", ""), ORC("attacks: {axe: {bonus: 0}, club: {basic: true}}"), "", ANN_LAST);
    TOLD("opportunity attack on ann with club");
    FIGHT(
        1, AS("ann", "mage", ""),
        ORC("attacks: {smash: {uses: 2 per battle, bonus: 0}, dart: {range: ranged, bonus: 0, basic: true}}"),
        "", ANN_LAST);
    TOLD("opportunity attack on ann with club");
}

Test(reaching, the_shot_is_lost_if_the_shooter_is_stunned_or_down) {
    FIGHT(1, AS("ann", "mage", ""), ORC(TRIGGER("when: hit, condition: stunned")), "",
          ANN_LAST "orc attack: 3 10");
    NOT_TOLD("ann attacks");
    FIGHT(1, AS("ann", "mage", "hp: 10") AS("bob", "dummy", ""), ORC(""), "", ANN_LAST "orc attack: 3 10");
    NOT_TOLD("ann attacks");
}

Test(reaching, immunity_to_opportunity_attacks) {
    FIGHT(1, AS("ann", "mage", "immune: [opportunity attacks]"), ORC(""), "", ANN_LAST);
    NOT_TOLD("opportunity");
    TOLD("ann attacks");
}

Test(reaching, several_targets_share_one_roll_of_damage) {
    FIGHT(1, ARCHER("attacks: {bow: {targets: 1d3, damage: 2d6}}"), THREE_FOES, "",
          "targets: 2; ann damage: 7; ann attack: 10 20");
    FOE_TOOK("imp", 7);
    ORC_TOOK(14);
    TOLD_TIMES(2, "ann attacks");
    FIGHT(1, ARCHER("attacks: {bow: {targets: all}}"), THREE_FOES, "", "");
    TOLD_TIMES(3, "ann attacks");
    FIGHT(1, ARCHER("attacks: {bow: {targets: 9}}"), THREE_FOES, "", "");
    TOLD_TIMES(3, "ann attacks");
}

Test(reaching, times_picks_afresh_and_there_is_one_move) {
    FIGHT(1, ANN(CLUB("times: 2")), ORC("hp: 10") IMP(""), "", "ann attack: 10");
    TOLD_TIMES(1, "ann attacks");
    FIGHT(1, ANN(CLUB("times: 2")), ORC("hp: 10") AS("imp", "dummy", ""), "", ANN_LAST "ann attack: 10");
    TOLD("ann attacks orc", "ann moves to engage imp", "ann attacks imp");
}

Test(reaching, going_down_ends_every_engagement) {
    FIGHT(2, ANN("hp: 10, recovery: 9") AS("bob", "dummy", "position: front"), ORC(""), "",
          "orc attack: 10; death save: 16; orc target: 2");
    TOLD("ann is back", "orc moves to engage bob");
}

Test(reaching, a_fumbled_shot_strays_into_an_engaged_ally) {
    FIGHT(1, BOB("") CAT("") ARCHER("attacks: {bow: {miss: 2}}"), ORC(""), "",
          "ann attack: 1 20; ann target: 2");
    HERO_TOOK("cat", 20);
    ORC_TOOK(0);
    FIGHT(1, BOB("") ARCHER("attacks: {bow: {miss: 2}}"), ORC(""), "", "ann attack: 1 1");
    TOLD_TIMES(2, "ann attacks");
    HERO_TOOK("bob", 0);
    FIGHT(1, BOB("") AS("ann", "shouter", ""), ORC(""), "", "ann attack: 1");
    TOLD_TIMES(1, "ann attacks");
    FIGHT(1, ARCHER("") BOB(""), ORC(""), "", "ann attack: 1");
    TOLD_TIMES(1, "ann attacks");
}

Test(reaching, a_melee_attack_that_uses_the_move_breaks_away_and_is_not_intercepted) {
    FIGHT(1, ANN("attacks: {surge: {uses: standard and move, bonus: 0}}"),
          ORC("") AS("imp", "dummy", "position: front") AS("sage", "dummy", "hp: 5"), "", ANN_LAST);
    TOLD("orc makes an opportunity", "ann attacks sage with surge");
    DUEL(1, BEING("stuck") "attacks: {surge: {uses: standard and move, bonus: 0}}", "", ANN_LAST);
    TOLD("ann attacks orc with club");
}

Test(reaching, creatures_are_those_of_both_sides_but_for_me) {
    FIGHT(1, AS("ann", "shouter", "attacks: {shout: {to: creatures}}") AS("bob", "dummy", ""),
          AS("orc", "dummy", ""), "", "ann attack: 10 10");
    ANN_TOOK(0);
    HERO_TOOK("bob", 10);
    ORC_TOOK(10);
    FIGHT(1, AS("ann", "dummy", "traits: {fog: {to: creatures, modify: {attack: -1}}}") BOB(""), ORC(""), "",
          "bob attack: 10; orc attack: 10");
    TOLD_TIMES(2, "10 +4 = 14");
}

Test(reaching, an_attack_granted_against_a_creature_may_strike_an_ally) {
#define WILD(use, attack, rolls) \
    FIGHT(1, \
          AS("ann", use, \
             "attacks: {" attack ": {triggers: [{when: miss, to: first creature, attack: basic}]}}") \
              AS("bob", "dummy", ""), \
          AS("orc", "dummy", ""), "", "ann attack: " rolls)
    WILD("archer", "bow", "2 10");
    HERO_TOOK("bob", 10);
    WILD("brute", "club", "2");
    HERO_TOOK("bob", 0);
    ORC_TOOK(0);
}

Test(reaching, no_stunt_is_tried_on_an_ally) {
    FIGHT(1, AS("ann", "shouter", "attacks: {shout: {to: first creature}}") AS("bob", "dummy", ""),
          AS("orc", "dummy", ""), "stunts: {rate: 100%}", "ann attack: 10");
    FIGURE("stunts_tried", 0);
    HERO_TOOK("bob", 10);
}
