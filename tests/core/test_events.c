/* Each event of `when`, and whom it concerns. A knack that deals 1 to its own creature counts its firings. */
#include "tests/core/cast.h"

#define ON(when) TRAIT("when: " when ", temp_hp: 1")
#define FIRED(times, name) TOLD_TIMES(times, name ": knack")

Test(events, my_attacks_hits_and_misses) {
    DUEL(3, ON("attacks"), "", "ann attack: 10 3 3");
    FIRED(3, "ann");
    DUEL(3, ON("hits"), "", "ann attack: 10 3 20");
    FIRED(2, "ann");
    DUEL(3, ON("misses"), "", "ann attack: 10 3 1");
    FIRED(1, "ann");
    DUEL(3, ON("hits and natural 16+"), "", "ann attack: 15 16 3");
    FIRED(1, "ann");
}

Test(events, attacks_on_me) {
    DUEL(3, ON("is attacked"), "", "orc attack: 10 3 1");
    FIRED(3, "ann");
    DUEL(3, ON("is hit"), "", "orc attack: 10 3 3");
    FIRED(1, "ann");
    DUEL(3, ON("is missed"), "", "orc attack: 10 3 1");
    FIRED(2, "ann");
}

Test(events, each_subject) {
#define WATCHING(when) \
    FIGHT(1, ANN(ON(when)) BOB(""), ORC("") IMP("") ELF(""), "", \
          "attack: 10...; imp target: 2; elf target: 2")
    WATCHING("hits");
    FIRED(1, "ann");
    WATCHING("ally hits");
    FIRED(1, "ann");
    WATCHING("enemy hits");
    FIRED(3, "ann");
    WATCHING("engaged enemy hits");
    FIRED(1, "ann");
    WATCHING("ally is hit");
    FIRED(2, "ann");
}

Test(events, target_is_the_other_creature) {
    DUEL(1, TRAIT("when: is hit, damage: 3"), "", "orc attack: 10");
    ORC_TOOK(3);
    FIGHT(1, ANN("") BOB(TRAIT("when: ally hits, damage: 3")), ORC(""), "", "ann attack: 10");
    ORC_TOOK(13);
    FIGHT(1, ANN("") BOB(TRAIT("when: ally is hit, to: attacker, damage: 3")), ORC(""), "", "orc attack: 10");
    ORC_TOOK(3);
    FIGHT(1, ANN("") BOB(TRAIT("when: ally is hit, to: target, heal: 3")), ORC(""), "", "orc attack: 10");
    TOLD("ann heals 3");
}

Test(events, wounds) {
    DUEL(3, CLUB("damage: 30"), ON("takes damage"), "ann attack: 10 3 10");
    FIRED(2, "orc");
    DUEL(3, CLUB("damage: 25"), TRAIT("when: becomes staggered, modify: {md: +1}"), "ann attack: 10 10 10");
    TOLD("50 of 100", "orc: knack");
    FIRED(1, "orc");
    FIGHT(1, ANN(ON("drops target")), ORC("hp: 10, " TRAIT("when: goes down, damage: 7")) IMP(""), "",
          "ann attack: 10");
    TOLD("orc dies", "orc: knack", "ann takes 7", "ann: knack");
}

Test(events, only_the_standing_react) {
    FIGHT(1, ANN(""), ORC("hp: 10, " ON("ally starts turn")) IMP(""), "", "ann attack: 10");
    FIRED(0, "orc");
}

Test(events, moving) {
    DUEL(2, ON("engages"), ON("enemy engages"), "");
    FIRED(1, "ann");
    FIRED(1, "orc");
    FIGHT(3, AS("ann", "archer", ON("fails disengage")), ORC(ON("engaged enemy disengages")), "",
          "disengage: 10 11");
    TOLD("a failure", "ann: knack", "a success", "orc: knack");
    FIRED(1, "ann");
    FIRED(1, "orc");
}

Test(events, turns_rounds_and_battles) {
    DUEL(2, ON("starts turn"), ON("ends turn"), "");
    TOLD("ann: knack", "ann attacks", "orc attacks", "orc: knack", "Round 2");
    FIRED(2, "ann");
    FIRED(2, "orc");
    DUEL(2, ON("battle starts"), ON("round starts"), "");
    TOLD("ann: knack", "Round 1", "orc: knack", "ann attacks", "Round 2", "orc: knack");
    FIRED(1, "ann");
}

Test(events, saves_and_rallies) {
    DUEL(2, TRIGGER("when: round 1, condition: stuck") ON("enemy fails save"), ON("makes save"),
         "save: 10 11");
    TOLD("a failure", "ann: knack", "a success", "orc: knack");
    FIGHT(1, ANN(WOUNDED(80)) BOB(ON("ally rallies")), ORC(""), "", "");
    TOLD("ann rallies", "bob: knack");
}

Test(events, an_attack_with_an_event_is_made_only_then) {
    DUEL(2, "", "attacks: {riposte: {when: is missed, bonus: +5, damage: 4}}",
         "ann attack: 3 10; orc attack: 10");
    TOLD_TIMES(1, "with riposte");
    ANN_TOOK(4);
}

Test(events, traits_on_one_event_fire_in_the_order_written) {
    DUEL(1,
         "counters: {ki: {}}, traits: {a: {when: hits, add: {ki: 1}}, b: {when: hits and ki 1, extra_damage: "
         "5}}",
         "", "ann attack: 10");
    ORC_TOOK(15);
    DUEL(1,
         "counters: {ki: {}}, traits: {b: {when: hits and ki 1, extra_damage: 5}, a: {when: hits, add: {ki: "
         "1}}}",
         "", "ann attack: 10");
    ORC_TOOK(10);
}

Test(events, runaway_triggers_stop_at_the_limits) {
#define THORNS "hp: 1000000, " TRAIT("when: takes damage, damage: 1")
    PLAY_TO_FAULT(SCENE(1, ANN(THORNS), ORC(THORNS), ""), "ann attack: 10", "64 deep, in fight 0");
}
