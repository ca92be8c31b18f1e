/* Stat blocks that leave a choice, name exceptions, or give an attack two ways to aim. */
#include "tests/sim/import/cases.h"

Test(choices, a_choice_is_made_at_even_odds) {
    static const Case CASES[] = {
        {"Claw +8 vs. AC—The target must choose one: 9 psychic damage; or the target is dazed (save ends)",
         "type: psychic, triggers: [{when: hit, first_of: [{when: chance 50%, extra_damage: 9}, {condition: "
         "dazed}]}]"},
        {"Claw +8 vs. AC—10 damage, and the target is dazed (save ends)\n"
         "Natural 16+: The troll can choose one: the target is stuck (save ends) instead of dazed; or the "
         "troll heals 4 hp.",
         "first_of: [{when: chance 50%, all_of: [{when: target is not dazed and hit, to: target, remove: "
         "dazed}, {when: hit, condition: stuck}]}, {heal: 4}]"},
        {CLAW "    Natural 16+: The troll can use one of the following effects.\n"
              "    Sap: The troll heals 4 hp.\n    Spores: Two random nearby non-troll creatures take 3 "
              "poison damage.",
         "{when: natural 16+, one_of: [{heal: 4}, {to: 2 random creatures, only: is not troll, damage: 3, "
         "type: poison}]}"},
        {CLAW "    Natural 16+: The troll can use one of the following effects.\n"
              "    Sap: The troll heals 4 hp.\n    Spores: The target sneezes.",
         BARE, "Sap"},
        {CLAW "    Natural 16+ if the target was hit by its claw last turn: The troll can use one of the "
              "following effects.\n"
              "    Sap: The troll heals 4 hp.\n    Sting: The target takes 3 damage.",
         "{when: natural 16+ and target is struck by claw, one_of: [{heal: 4}, {damage: 3}]}"},
        {"Claw +8 vs. AC—10 acid or poison damage", "damage: 10, type: acid"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(choices, one_of_two_outcomes_goes_by_its_guard) {
    static const Case CASES[] = {
        {"Claw +8 vs. AC—4 ongoing damage, or 9 damage if the target is staggered",
         "first_of: [{when: target is staggered, extra_damage: 9}, {ongoing: 4}]"},
        {CLAW "Strain: Each time the troll uses its claw attack, it takes 1 damage, or 3 damage if it is "
              "staggered.",
         "first_of: [{when: is staggered, to: self, damage: 3}, {to: self, damage: 1}]"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(choices, a_second_way_to_aim_is_an_attack_that_comes_first) {
    static const Case CASES[] = {
        {CLAW
         "R: Clod +7 vs. PD (one nearby enemy, or 1d3 nearby enemies if the escalation die is 2+)—6 damage",
         "attacks: {wider clod: {when: escalation 2+, range: ranged, targets: 1d3, bonus: +7, vs: pd, "
         "damage: 6}, claw:"},
        {CLAW
         "R: Clod +7 vs. PD—6 damage\nEscalation die is 4+: The attack targets 2 nearby enemies instead.",
         "wider clod: {when: escalation 4+, range: ranged, targets: 2"},
        {CLAW "C: Reek +7 vs. PD (one nearby enemy or each nearby enemy that is dazed)—6 damage",
         "wider reek: {range: close, targets: all, only: is dazed"},
        {CLAW "C: Reek +7 vs. PD (one nearby enemy, or each enemy hit by its claw this battle)—6 damage",
         "wider reek: {range: close, targets: all, only: is struck by claw"},
        {CLAW "C: Reek +7 vs. PD (1d4 nearby enemies, or one enemy)—6 damage",
         "reek: {range: close, targets: 1d4", "or one enemy"},
        {CLAW "C: Reek +7 vs. PD (one nearby enemy or each nearby enemy that is dazed)—6 damage\nLimited "
              "use: 1/battle.",
         "attacks: {reek: {uses: 1 per battle, range: close, bonus", "the other way to aim it"},
        {"M or R: Clod +7 vs. PD—6 damage", "clod: {range: ranged, bonus: +7", "M or R"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(choices, an_exemption_reaches_every_sentence_before_it) {
#define STINK \
    CLAW "Stink: Each enemy that starts its turn engaged with the troll takes 2 damage. Each enemy that " \
         "ends its turn engaged with the troll takes 3 damage. "
    static const Case CASES[] = {
        {STINK "Moss trolls ignore this effect.",
         "{when: engaged enemy starts turn, only: is not moss-troll, damage: 2}, stink 2: {when: engaged "
         "enemy ends turn, only: is not moss-troll, damage: 3}"},
        {EVEN("The target is dazed (save ends). Creatures that resist poison ignore this effect."),
         "only: not resists poison, condition: dazed"},
        {CLAW "Stink: The air curdles each round. Trolls ignore this effect.", BARE,
         "each round. Trolls ignore"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(choices, either_of_two_events_is_two_traits_unless_they_share_a_limit) {
#define EITHER "hen an enemy engages the troll or disengages from it, that enemy takes 3 damage."
    static const Case CASES[] = {
        {CLAW "Burrs: W" EITHER, "burrs 2: {when: engaged enemy disengages, damage: 3}"},
        {CLAW "Burrs: Once per battle w" EITHER, BARE, "Burrs"},
        {CLAW "Slow: The troll can't make opportunity attacks, and enemies can't make opportunity attacks "
              "against it.",
         "immune: [opportunity attacks]"},
    };
    check(CASES, COUNT_OF(CASES));
}
