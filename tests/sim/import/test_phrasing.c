/* The many ways to say one thing, and sentences that are easy to misread. */
#include "tests/sim/import/cases.h"

#include <string.h>

#define HIT(text) "Claw +8 vs. AC—" text

/* Every way of a row must give the same creature, with nothing unmodelled. */
Test(phrasing, one_rule_in_other_words) {
    static const char *const WAYS[][6] = {
        {HIT("10 damage, and the target is dazed (save ends)"),
         HIT("10 damage, and target dazed until it saves"),
         HIT("10 points of damage; the target is now dazed (11+ save ends)"),
         HIT("10 damage, and the target becomes dazed (save ends) as well")},
        {HIT("10 damage, or 15 damage against a staggered target"),
         HIT("10 damage (15 if the target is staggered)"),
         HIT("15 damage if the target is staggered; 10 damage otherwise")},
        {HIT("10 damage, and 2 cold damage"), HIT("10 damage + 2 cold damage"),
         HIT("10 damage plus 2 cold damage")},
        {EVEN("+5 damage."), EVEN("15 damage instead."), EVEN("The target takes 15 damage instead of 10.")},
        {EVEN("The troll can make a bite attack.\n" BITE),
         EVEN("As a free action, the troll gets a free bite attack.\n" BITE),
         EVEN("It can follow up with a bite attack.\n" BITE)},
        {EVEN("The troll gains a +2 bonus to its next attack."),
         EVEN("The troll's next attack gains a +2 bonus.")},
        {EVEN("The target is stuck (save ends)."), EVEN("The target can't move (save ends).")},
        {EVEN("5 ongoing fire damage."), EVEN("The target catches fire and takes 5 ongoing fire."),
         EVEN("The troll spits embers; the target takes 5 ongoing fire damage.")},
        {EVEN("The target must save or be dazed (save ends)."),
         EVEN("The target rolls a normal save; on a failure, it is dazed (save ends).")},
        {CLAW "Natural 6+ miss: 3 damage.", CLAW "Miss (natural 6+): 3 damage.",
         CLAW "Miss with a natural 6+: 3 damage."},
        {CLAW "Natural 16+: 3 ongoing damage.", CLAW "Natural roll 16+: 3 ongoing damage.",
         CLAW "Natural 16+ (hit or miss): 3 ongoing damage."},
        {CLAW "Keen: The troll's crit range expands by 2.",
         CLAW "Keen: The troll's critical hit range is 18+.",
         CLAW "Keen: The troll scores a critical hit on a natural 18+."},
        {CLAW "Lucky: The troll rolls 2d20 for its claw attack and uses the higher roll.",
         CLAW "Lucky: The troll can roll two d20s for its claw attack and use the best result."},
        {CLAW "Hide: The troll is immune to critical hits.",
         CLAW "Hide: The troll treats crits as normal hits."},
        {CLAW "Blur: The troll gains a +2 bonus to all defenses.",
         CLAW "Blur: Attacks against the troll take a -2 penalty.",
         CLAW "Blur: Enemies take a -2 penalty to attack the troll."},
        {CLAW "Drum: Its allies gain a +1 attack bonus.",
         CLAW "Drum: While the troll is alive, nearby allies get +1 to hit."},
    };
    for (int row = 0; row < COUNT_OF(WAYS); row++) {
        const char *first = on_one_line(troll_with(WAYS[row][0]));
        cr_expect_null(strstr(first, "unmodelled"), "%s", first);
        for (int i = 1; WAYS[row][i]; i++)
            cr_expect_str_eq(on_one_line(troll_with(WAYS[row][i])), first, "%s", WAYS[row][i]);
    }
}

Test(phrasing, a_blow_for_others_leaves_the_first_to_the_target) {
#define SPLASH "damage: 10, triggers: [{when: hit, to: engaged enemies, damage: 2}]"
    static const Case CASES[] = {
        {HIT("10 damage, and 2 damage to each enemy engaged with the troll"), SPLASH},
        {HIT("10 damage and 2 damage to each enemy engaged with the troll"), SPLASH},
        {HIT("The troll deals 10 damage, and 2 damage to each enemy engaged with it"), SPLASH},
        {EVEN("The troll deals 3 fire damage and 2 cold damage to each nearby enemy."),
         "{when: natural even hit, to: all enemies, damage: 3, type: fire}"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(phrasing, what_only_looks_familiar_is_left) {
    static const Case CASES[] = {
        {EVEN("The troll can make a bite attack against a staggered enemy.\n" BITE),
         "{when: natural even hit, to: enemy, only: is staggered, attack: bite}"},
        {EVEN("The target is dazed until the end of the battle while the troll is staggered."), BARE,
         "while the troll"},
        {EVEN("The target takes 15 damage instead of 12."), BARE, "instead of 12"},
        {EVEN("The target is petrified and takes 5 ongoing damage."), BARE, "petrified"},
        {EVEN("The troll vanishes; the target takes 5 ongoing damage."), BARE, "vanishes"},
        {EVEN("Roll a d6. On a 7+, the target is dazed (save ends)."), BARE, "7+"},
        {CLAW "Spite: When an enemy hits the troll, it takes damage equal to its level.", BARE, "Spite"},
        {CLAW "Hide: The troll gains a +1 bonus to AC and takes half damage from spell attacks while it is "
              "staggered.",
         BARE, "Hide"},
        {CLAW "C: Hum +8 vs. MD—The target forgets its name\nLimited use: 1/battle.",
         "hum: {uses: triggered and 1 per battle", "forgets"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(phrasing, a_sentence_may_say_several_things_of_one_subject) {
    static const Case CASES[] = {
        {CLAW "Misty: While the escalation die is odd, the troll can't be intercepted, gains a +1 bonus to "
              "MD, and takes half damage from attacks that target AC or PD.",
         "misty 3: {when: is attacked and escalation odd and vs ac or vs pd, take: half}"},
        {EVEN("A wet crunch. The target takes 5 ongoing damage."), "ongoing: 5", "A wet crunch"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(phrasing, figures_that_are_worked_out) {
    static const Case CASES[] = {
        {HIT("2d4 x 10 damage"), "damage: 10*(2d4)"},
        {HIT("10 damage, plus 2 damage per point on the escalation die"), "extra_damage: 2*escalation"},
        {CLAW "Miss: Damage equal to the troll's level.", "miss: level"},
        {"C: Hum +8 vs. MD (one nearby enemy per point on the escalation die)—3 damage",
         "{when: escalation 1+, range: close, targets: "},
        {EVEN("Roll a d6. On a 5+, the target is dazed (save ends)."), "natural even hit and chance 2/6"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(phrasing, who_is_meant) {
    static const Case CASES[] = {
        {HIT("10 damage, and an undead target is dazed (save ends)"),
         "{when: hit and target is undead, condition: dazed}"},
        {"C: Hum +8 vs. MD (each nearby enemy not engaged with a troll)—3 damage", "only: troll engaged 0"},
        {EVEN("One nearby mook makes an attack as a free action."),
         "to: ally, only: is mook, attack: basic}"},
        {CLAW "Hide: The troll has +2 to AC against attacks by staggered PCs.",
         "{when: target is staggered, modify: {ac: +2}}"},
        {CLAW "Grab: When an enemy fails to disengage from the troll, the troll can make an opportunity "
              "attack against it.",
         "to: target, attack: claw}"},
        {CLAW "C: Hum +8 vs. MD—3 damage\nLimited use: Can't be used on consecutive rounds.",
         "uses: not twice running"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(phrasing, where_it_is_unclear_who_is_meant_nothing_is_guessed) {
    static const Case CASES[] = {
        {CLAW "Odd: When an enemy hits the troll, it heals 5 hp.", BARE, "Odd"},
        {CLAW "Odd: When an enemy misses the troll, it pops free.", BARE, "Odd"},
        {CLAW
         "Odd: When the troll hits an enemy, it takes a -2 penalty to AC until the end of its next turn.",
         BARE, "Odd"},
        {CLAW "Odd: At the start of its turn, each nearby enemy takes 3 damage if it is staggered.", BARE,
         "Odd"},
        {CLAW "Odd: Nearby enemies take a -2 penalty to attacks while staggered.", BARE, "Odd"},
        {CLAW "Odd: Nearby allies gain a +2 bonus to AC and deal +3 damage.", BARE, "Odd"},
        {EVEN("The trolls heal 5 hp."), BARE, "trolls heal"},
        {EVEN("The target can move to engage a nearby enemy."), BARE, "can move"},
        {HIT("10 damage, and if the target is staggered, 5 ongoing damage; the troll pops free"),
         "ongoing: 5}]", "pops free"},
        {EVEN("One nearby ally can take an extra standard action."), "to: ally, act: true}"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(phrasing, an_attack_that_an_enemy_makes_is_not_one_made_against_it) {
    static const Case CASES[] = {
        {CLAW "Odd: At the start of its turn, one nearby enemy makes an attack.", BARE, "Odd"},
        {EVEN("Each nearby enemy can make a basic attack as a free action."), BARE, "can make"},
        {EVEN("Each nearby creature can make a melee attack as a free action."), BARE, "can make"},
        {EVEN("The target is dazed (save ends) and makes a basic attack."), "condition: dazed}]",
         "makes a basic"},
        {EVEN("One nearby enemy takes 5 damage and makes a basic attack."), "to: enemy, damage: 5}]",
         "makes a basic"},
        {EVEN("The troll heals 5 hp and makes a claw attack."), "attack: claw"},
        {EVEN("One nearby ally can make a melee attack as a free action."), "to: ally, attack: basic melee}"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(phrasing, a_description_is_passed_over_unless_it_may_be_a_deed) {
    static const Case CASES[] = {
        {HIT("10 damage as the target's bones creak"), "damage: 10}}"},
        {EVEN("The target is dazed from grit and sap in its eyes (save ends)."), "condition: dazed"},
        {EVEN("The troll grunts and makes a bite attack.\n" BITE), "attack: bite"},
        {EVEN("The troll flies away and makes a bite attack.\n" BITE), "damage: 10}, bite", "flies away"},
        {EVEN("The target is dazed as the troll swallows it (save ends)."), BARE, "swallows"},
        {EVEN("The target takes 5 extra damage as it is hurled off the bridge."), BARE, "hurled"},
        {EVEN("The target is asleep in a trance (save ends); while asleep, the target takes a -2 penalty to "
              "AC."),
         BARE, "asleep"},
        {CLAW "Molt: When the troll is staggered, it grows wings. It heals 5 hp.", BARE, "wings"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(phrasing, what_builds_on_a_hit_needs_one) {
    static const Case CASES[] = {
        {HIT("10 damage, and 2 ongoing damage\nNatural 16+: 6 ongoing damage instead of 2."),
         "{when: natural 16+ and hit, ongoing: 6}"},
        {HIT("2 ongoing damage\nNatural 16+: While the target is taking the ongoing damage, it is dazed."),
         "{when: natural 16+ and hit, condition: dazed, until: end of battle}"},
        {EVEN("2 ongoing damage.\nNatural 16+: While the target is taking the ongoing damage, it is dazed."),
         "ongoing: 2}]", "While the target"},
        {CLAW "Natural roll above target's Strength: The target is stuck (save ends).",
         "{when: natural above str, condition: stuck}"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(phrasing, what_the_rules_would_play_otherwise_is_guarded_or_listed) {
    static const Case CASES[] = {
        {EVEN("The troll can make a bite attack as a quick action.\n" BITE),
         "{when: natural even hit and my turn, attack: bite}"},
        {EVEN("The troll gains a +1 attack bonus until the end of its next turn (cumulative)."),
         "until: end of its next turn}", "cumulative"},
        {EVEN("The target can't add the escalation die to its attacks (save ends)."),
         "modify: {cannot: add escalation}"},
        {CLAW "Dogged: When an enemy disengages from the troll, the troll can move to engage that enemy.",
         BARE, "Dogged"},
        {EVEN("The target pops free from the troll."), "{when: natural even hit, pop_free: target}"},
        {EVEN("The target pops free from all enemies."), "to: target, pop_free: true}"},
        {CLAW "Blur: The troll gains a +2 bonus to AC against ranged attacks.", "when: ranged or spell"},
        {CLAWS "Natural 16+: The troll can make another claws attack.",
         "triggers: [{when: natural 16+, attack: claws, repeats: true}]"},
    };
    check(CASES, COUNT_OF(CASES));
}

Test(phrasing, kin_are_known_by_all_the_words_that_name_them) {
    static const Case CASES[] = {
        {EVEN("Each nearby moss troll heals 2 hp."), "to: my side, only: is moss-troll, heal: 2"},
        {EVEN("Each other nearby troll heals 2 hp."), "to: allies, only: is troll, heal: 2"},
    };
    check(CASES, COUNT_OF(CASES));
    const Node *creatures = creatures_of("Moss Troll\n1st level troop [giant]\nInitiative: +1\n" EVEN(
        "Each nearby moss troll heals 2 hp.") "\nAC 9 PD 9 MD 9 HP 9\n\n"
                                              "Old Moss Troll\n1st level troop [giant]\nInitiative: +1\n" CLAW
                                              "AC 9 PD 9 MD 9 HP 9\n\n"
                                              "Sea Troll\n1st level troop [giant]\nInitiative: +1\n" CLAW
                                              "AC 9 PD 9 MD 9 HP 9\n");
    cr_expect_str_eq(on_one_line(node_get(creatures->children[1], "tags")), "[giant, moss-troll]");
    cr_expect_str_eq(on_one_line(node_get(creatures->children[2], "tags")), "[giant]");
}

Test(phrasing, a_line_break_after_a_full_stop_does_not_end_a_passage) {
    const Node *creatures =
        creatures_of("```statblock\nname: Imp\nlevel: 1\ninitiative: 1\nac: 15\npd: 15\nmd: 15\nhp: 9\n"
                     "actions: [{name: Claw +5 vs. AC, desc: 3 damage}]\n"
                     "traits: [{name: Knit, desc: 'At the start of its turn, roll a d20.<br/>On an 11+, the "
                     "imp heals 2 hp.'}]\n```\n");
    cr_expect_str_eq(on_one_line(json_at(creatures, "imp/traits/knit")),
                     "{when: starts turn and chance 10/20, heal: 2}");
}
