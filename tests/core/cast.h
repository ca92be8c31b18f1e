/* Plain creatures for scripted fights. Each has 100 hp and defenses of 15, and hits for 10 on a natural 10+.
 * None adds the escalation die, and a dummy has no attack. */
#pragma once

#include "tests/support/script.h"

#include <criterion/criterion.h>

#define CAST \
    "library:\n" \
    "  dummy: {hp: 100, ac: 15, pd: 15, md: 15, escalator: false}\n" \
    "  brute: {use: dummy, attacks: {club: {bonus: +5, damage: 10}}}\n" \
    "  archer: {use: dummy, attacks: {bow: {range: ranged, bonus: +5, damage: 10}}}\n" \
    "  mage: {use: dummy, attacks: {ray: {range: spell, bonus: +5, damage: 10}}}\n" \
    "  shouter: {use: dummy, attacks: {shout: {range: close, bonus: +5, damage: 10}}}\n"

#define SCENE(rounds, party, foes, rules) \
    CAST "party: {" party "}\nfoes: {" foes "}\nrules: {max_rounds: " #rounds ", " rules "}\n"
#define FIGHT(rounds, party, foes, rules, script) PLAY(SCENE(rounds, party, foes, rules), script)

/* Entries, each with further settings. */
#define AS(name, use, more) name ": {use: " use ", " more "}, "
#define ANN(more) AS("ann", "brute", more)
#define BOB(more) AS("bob", "brute", more)
#define CAT(more) AS("cat", "brute", more)
#define ORC(more) AS("orc", "brute", more)
#define IMP(more) AS("imp", "brute", more)
#define ELF(more) AS("elf", "brute", more)

/* The hero ann, and then the monster orc. */
#define DUEL(rounds, ann, orc, script) FIGHT(rounds, ANN(ann), ORC(orc), "", script)

#define CLUB(more) "attacks: {club: {" more "}}, "
#define TRIGGER(record) CLUB("triggers: [{" record "}]")
#define TRAIT(record) "traits: {knack: {" record "}}, "
#define POWER(record) "powers: {trick: {" record "}}, "
/* It begins the battle so. */
#define STARTS(effects) "traits: {start: {when: battle starts, to: self, " effects "}}, "
#define BEING(condition) STARTS("condition: " condition ", until: end of battle")
#define WOUNDED(damage) STARTS("damage: " #damage)

#define HERO_TOOK(name, damage) FIGURE("party." name " damage_taken", damage)
#define FOE_TOOK(name, damage) FIGURE("foes." name " damage_taken", damage)
#define ANN_TOOK(damage) HERO_TOOK("ann", damage)
#define ORC_TOOK(damage) FOE_TOOK("orc", damage)
