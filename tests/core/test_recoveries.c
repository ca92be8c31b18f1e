/* Rallies, recoveries, dying and temporary hit points. */
#include "tests/core/cast.h"

/* Ann begins the battle at 0 hp, and bob keeps it going. */
#define DYING(rounds, ann, script) FIGHT(rounds, ANN(WOUNDED(100) ann) BOB(""), ORC(""), "", script)

Test(recoveries, a_hero_rallies_at_a_quarter_of_its_health) {
    DUEL(1, WOUNDED(74), "", "");
    NOT_TOLD("rallies");
    DUEL(1, WOUNDED(75), "", "recovery: 8");
    TOLD("ann rallies", "33 of 100");
    NOT_TOLD("ann attacks");
    FIGURE("recoveries_spent", 1);
}

Test(recoveries, a_later_rally_needs_a_save_and_a_failure_goes_on_to_attack) {
    DUEL(3, WOUNDED(95), "", "rally save: 10 11");
    TOLD("Round 2", "ann attacks", "Round 3", "ann heals 5: 15 of 100");
    TOLD_TIMES(1, "ann attacks");
    FIGURE("recoveries_spent", 2);
}

Test(recoveries, who_does_not_rally) {
    DUEL(1, WOUNDED(99) "recoveries: 0", WOUNDED(99), "");
    FIGURE("recoveries_spent", 0);
    NOT_TOLD("rallies");
    DUEL(1, WOUNDED(99) "tactics: {rally_below: never}", "", "");
    NOT_TOLD("rallies");
    DUEL(1, "tactics: {rally_below: 100%}", "", "");
    NOT_TOLD("rallies");
}

Test(recoveries, a_recovery_heals_at_least_1_and_at_most_to_the_maximum) {
    DUEL(1, WOUNDED(80) "recovery: 1d4 - 9", "", "recovery: -6");
    TOLD("ann heals 1: 21 of 100");
    DUEL(1, WOUNDED(80) "recovery: 500", "", "");
    TOLD("ann: 100 of 100");
}

Test(recoveries, each_that_is_lacked_heals_half_and_costs_1_to_attacks_and_defenses) {
    DUEL(2, WOUNDED(50) "recoveries: 0, recovery: 9, " POWER("uses: quick, recover: 1"), "", "");
    TOLD("ann heals 4", "3 +4 = 7", "orc attacks*vs AC 14", "ann heals 4", "3 +3 = 6",
         "orc attacks*vs AC 13");
    FIGURE("recoveries_spent", 2);
}

Test(recoveries, a_hero_dies_at_minus_half_its_maximum) {
    DUEL(1, "hp: 21", CLUB("damage: 31"), "orc attack: 10");
    FIGURE("hero_deaths", 0);
    FIGURE("left_dying", 1);
    DUEL(1, "hp: 21", CLUB("damage: 32"), "orc attack: 10");
    FIGURE("hero_deaths", 1);
    FIGURE("left_dying", 0);
}

Test(recoveries, the_fourth_failed_death_save_kills) {
    DYING(3, "", "death save: 15...");
    FIGURE("hero_deaths", 0);
    DYING(4, "", "death save: 15...");
    FIGURE("hero_deaths", 1);
    FIGURE("hero_downs", 1);
}

Test(recoveries, failures_add_up_over_the_battle) {
    FIGHT(5, ANN(WOUNDED(100)) BOB(""), AS("orc", "shouter", ""), "",
          "death save: 2 2 2 16 2; orc attack: 3 3 3 10");
    TOLD("Round 4", "ann is back", "ann is dying", "Round 5", "ann dies");
}

Test(recoveries, a_death_save_heals_from_0_and_only_a_20_acts) {
    FIGHT(1, ANN(WOUNDED(130) "recovery: 40") BOB(""), ORC(""), "", "death save: 16");
    TOLD("ann heals 40: 40 of 100");
    NOT_TOLD("ann attacks");
    DYING(1, "recovery: 40", "death save: 20");
    TOLD("ann attacks");
    FIGURE("recoveries_spent", 1);
}

Test(recoveries, the_dying_keep_their_effects_take_ongoing_damage_and_save) {
    FIGHT(2, ANN(STARTS("damage: 90, ongoing: 30") "recoveries: 0") BOB(""), ORC(""), "", "");
    TOLD("-20 of 100", "ann is dying", "ann saves against", "Round 2", "death save", "-50 of 100",
         "ann dies");
}

Test(recoveries, a_hero_among_the_foes_makes_death_saves_and_a_hireling_does_not) {
    FIGHT(1, ANN(WOUNDED(100) "kind: monster") BOB(""), ORC(WOUNDED(100) "kind: hero") IMP(""), "",
          "orc death save: 16");
    FIGURE("party.ann deaths", 1);
    FIGURE("foes.orc deaths", 0);
    FIGURE("recoveries_spent", 0);
}

Test(recoveries, temporary_hp_go_first_and_do_not_stack) {
    DUEL(1, "traits: {a: {when: battle starts, temp_hp: 7}, b: {when: battle starts, temp_hp: 4}}", "",
         "orc attack: 10");
    TOLD("ann: 97 of 100");
}
