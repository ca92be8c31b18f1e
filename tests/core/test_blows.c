/* The attack roll, its damage, resistance and mooks. */
#include "tests/core/cast.h"

#define FIERY(more) CLUB("type: fire, " more)
#define RESISTS "resist: {fire: 16+}"

Test(blows, equal_hits_the_defense_named) {
    DUEL(2, CLUB("vs: pd"), "pd: 18", "ann attack: 12 13");
    TOLD("vs PD 18, a miss", "vs PD 18, a hit");
    DUEL(2, CLUB("vs: md"), "md: 9", "ann attack: 3 4");
    ORC_TOOK(10);
}

Test(blows, the_crit_range_hits_whatever_the_defense_and_doubles) {
    DUEL(3, CLUB("crit_range: 2"), "ac: 99", "ann attack: 17 18 20");
    ORC_TOOK(40);
}

Test(blows, a_natural_1_does_nothing) {
    DUEL(1,
         CLUB("bonus: +50, miss: 4, triggers: [{when: miss, damage: 3}, {when: natural odd, damage: 3}, "
              "{extra_damage: 3}]") TRAIT("when: attacks, damage: 3"),
         "", "ann attack: 1");
    ORC_TOOK(0);
    DUEL(1, CLUB("miss: half"), "", "ann attack: 1");
    ORC_TOOK(0);
    DUEL(1, CLUB("miss: 4"), RESISTS, "ann attack: 1");
    ORC_TOOK(0);
}

Test(blows, a_trigger_that_names_a_1_fires_on_it) {
    DUEL(1, TRIGGER("when: natural 1-5, damage: 3"), "", "ann attack: 1");
    ORC_TOOK(3);
}

Test(blows, miss_damage) {
    DUEL(1, CLUB("miss: 4"), "", "ann attack: 2");
    ORC_TOOK(4);
    DUEL(1, CLUB("damage: 11, miss: half"), "", "");
    ORC_TOOK(5);
    DUEL(1, CLUB("miss: 1d6"), "", "miss damage: 6");
    ORC_TOOK(6);
}

Test(blows, damage_below_0_heals_nobody) {
    DUEL(1, CLUB("damage: 1d4 - 3"), WOUNDED(10), "ann attack: 10; damage: -2");
    TOLD("orc: 90 of 100");
}

Test(blows, resistance_halves_below_its_number) {
    DUEL(2, FIERY("damage: 11"), RESISTS, "ann attack: 15 16");
    TOLD("takes 5 fire", "takes 11 fire");
    DUEL(1, CLUB("type: cold"), RESISTS, "ann attack: 15");
    ORC_TOOK(10);
}

Test(blows, resistance_halves_after_doubling) {
    DUEL(1, FIERY("damage: 11, crit_range: 5"), RESISTS, "ann attack: 15");
    ORC_TOOK(11);
}

Test(blows, resistance_covers_miss_damage_triggers_and_ongoing_damage) {
    DUEL(1, FIERY("miss: 5"), RESISTS, "");
    ORC_TOOK(2);
    DUEL(1, FIERY("triggers: [{when: hit, damage: 6, ongoing: 9}, {when: hit, damage: 8, type: cold}]"),
         RESISTS, "ann attack: 15");
    ORC_TOOK(5 + 3 + 8 + 4);
}

Test(blows, resistance_to_all_with_an_exception_and_to_untyped) {
    FIGHT(1, ANN("") BOB(FIERY("")) CAT(CLUB("type: force")), ORC("resist: {all: 16+, force: none}"), "",
          "attack: 10 10 10");
    ORC_TOOK(5 + 5 + 10);
    FIGHT(1, ANN("") BOB(FIERY("")), ORC("resist: {untyped: 16+}"), "", "attack: 10 10");
    ORC_TOOK(5 + 10);
}

Test(blows, damage_that_follows_no_roll_is_not_resisted) {
    DUEL(1, POWER("damage: 10, type: fire"), RESISTS, "");
    ORC_TOOK(10);
}

Test(blows, vulnerable_to_a_type_crits_on_2_lower_once) {
    DUEL(2, FIERY(""), "vulnerable_to: [fire], " BEING("vulnerable"), "ann attack: 17 18");
    ORC_TOOK(30);
    DUEL(2, FIERY(""), "vulnerable_to: [fire]", "ann attack: 17 18");
    ORC_TOOK(30);
    DUEL(1, "", "vulnerable_to: [fire]", "ann attack: 19");
    ORC_TOOK(10);
}

Test(blows, each_immunity) {
    DUEL(1, FIERY("triggers: [{when: hit, damage: 3, ongoing: 3}]"), "immune: [fire]", "ann attack: 20");
    ORC_TOOK(0);
    DUEL(1, CLUB("miss: 4, triggers: [{when: miss, damage: 3}]"), "immune: [miss damage]", "");
    ORC_TOOK(0);
    DUEL(2, CLUB("crit_range: 3"), "immune: [crits], ac: 99", "ann attack: 19 20");
    ORC_TOOK(10);
    DUEL(1, TRIGGER("ongoing: 5, condition: [dazed, stuck]"), "immune: [ongoing, stuck]", "");
    ORC_TOOK(0);
    TOLD("orc is dazed");
    NOT_TOLD("orc is stuck");
    DUEL(1, TRIGGER("ongoing: 5, condition: [dazed, grabbed]"), "immune: [conditions]", "");
    TOLD("orc attacks*3 +5");
    ORC_TOOK(5);
}

Test(blows, a_crit_does_not_double_triggers) {
    DUEL(1, TRIGGER("when: hit, damage: 3, ongoing: 4"), "", "ann attack: 20");
    ORC_TOOK(20 + 3 + 4);
}

Test(blows, triggers_take_effect_on_a_target_that_just_went_down) {
    FIGHT(1, ANN("hp: 10") BOB(""), ORC(TRIGGER("when: hit, damage: 5")), "", "orc attack: 10");
    FIGURE("hero_deaths", 1);
}

Test(blows, triggers_are_all_read_before_any_takes_effect) {
    DUEL(1, CLUB("triggers: [{condition: dazed}, {when: target is dazed, damage: 7}]"), "", "");
    ORC_TOOK(0);
}

Test(blows, always_takes_effect_once_even_on_a_1) {
    DUEL(1, CLUB("times: 2, always: {damage: 3}"), "", "ann attack: 1 1");
    ORC_TOOK(3);
}

Test(blows, always_needs_the_attack_to_be_made) {
    FIGHT(1, AS("ann", "mage", "attacks: {ray: {always: {damage: 3}}}"),
          ORC(TRIGGER("when: hit, condition: stunned")), "", "ann initiative: 1; orc attack: 3 10");
    ORC_TOOK(0);
    DUEL(1, CLUB("always: {damage: 3}"), TRAIT("when: enemy engages, condition: stunned"), "");
    ORC_TOOK(0);
}

#define MOB "mook: true, hp: 7, count: 4"

Test(blows, a_mob_drops_the_one_struck_and_then_the_last_listed) {
    DUEL(1, CLUB("damage: 16"), MOB, "ann attack: 10");
    TOLD("orc 1 dies", "orc 4 dies", "orc 2: 5 of 7", "orc 3: 5 of 7");
    FIGURE("foe_deaths", 2);
}

Test(blows, a_mob_carries_its_wounds_over) {
    FIGHT(1, ANN(CLUB("damage: 4")) BOB(CLUB("damage: 4")), ORC(MOB), "", "attack: 10 10");
    FIGURE("foe_deaths", 1);
    TOLD("orc 2: 6 of 7");
}

Test(blows, two_entries_are_two_mobs) {
    FIGHT(1, ANN(CLUB("damage: 99")), ORC(MOB) IMP(MOB), "", "ann attack: 10");
    FIGURE("foes.orc deaths", 4);
    FIGURE("foes.imp deaths", 0);
}

Test(blows, a_dropped_mook_takes_no_more_damage) {
    DUEL(1, CLUB("damage: 7, triggers: [{when: hit, damage: 7, ongoing: 7}]"), MOB, "ann attack: 10");
    FIGURE("foe_deaths", 1);
    DUEL(1, CLUB("range: close, targets: all, damage: 14"), MOB, "ann attack: 10");
    TOLD("ann attacks orc 1", "ann attacks orc 2", "ann attacks orc 3");
    NOT_TOLD("ann attacks orc 4");
}
