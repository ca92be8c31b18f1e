/* The abilities that families of monsters share, imported and then played with scripted dice. */
#include "sim/scenario/emit.h"
#include "tests/core/cast.h"
#include "tests/sim/import/importing.h"

#define CLAW "Claw +5 vs. AC—10 damage\n"

/* Ann and then a troll of level 3 with these lines. Both have 100 hp and hit on a natural 10+. */
static const char *duel(int rounds, const char *ann, const char *lines) {
    const char *block = arena_format(
        test_arena(), "Moss Troll\n3rd level troop [giant]\nInitiative: +0\n%s\nAC 15 PD 15 MD 15 HP 100\n",
        lines);
    const Node *troll = creatures_of(block)->children[0];
    cr_assert_null(node_get(troll, "unmodelled"), "%s",
                   node_get(troll, "unmodelled") ? node_get(troll, "unmodelled")->children[0]->text : "");
    Text text = {0};
    emit_yaml_line(troll, &text);
    const char *scene = arena_format(
        test_arena(),
        CAST "party: {" ANN("%s") "}\nfoes: {troll: %s}\nrules: {max_rounds: %d, nastier: true}\n", ann,
        text_chars(&text), rounds);
    text_free(&text);
    return scene;
}

#define REGROWS \
    CLAW "Regrowth: While the troll is hurt, its moss heals 6 hit points at the start of its turn. It can " \
         "regenerate two times per battle. "

Test(stock, regeneration_runs_out) {
    PLAY(duel(3, "", REGROWS), "ann attack: 10 10 10");
    TOLD_TIMES(2, "troll heals 6");
}

Test(stock, regeneration_to_full_health_may_be_free) {
    PLAY(duel(3, CLUB("damage: 5"),
              REGROWS "If it heals to its maximum hp, that use of regeneration doesn't count toward the "
                      "two-use limit."),
         "ann attack: 10 10 10");
    TOLD_TIMES(3, "troll heals 5");
}

Test(stock, searing_costs_a_turn_and_a_use_of_regeneration) {
    PLAY(duel(3, CLUB("type: cold"),
              REGROWS "When the troll is hit by an attack that deals cold or holy damage, it loses one use "
                      "of its regeneration and can't regenerate during its next turn."),
         "ann attack: 10 2 2");
    TOLD("Round 2", "troll heals 6");
    TOLD_TIMES(1, "troll heals");
}

Test(stock, repair_comes_once_and_before_the_damage) {
    PLAY(duel(3, "",
              CLAW "Mend: When the troll is targeted by a natural roll of 12 or lower, it heals 4 hp before "
                   "taking any damage from the attack."),
         "ann attack: 13 12 3");
    TOLD("90 of 100", "troll heals 4: 94", "84 of 100", "troll heals 4: 88");
    TOLD_TIMES(2, "troll heals");
}

Test(stock, a_second_wind_comes_once) {
    PLAY(duel(3, CLUB("damage: 150"),
              CLAW "Stubborn: When the troll drops to 0 hp, it doesn't immediately die. Ignore any damage in "
                   "excess of 0 hp, roll 3d4, and give it that many temporary hp. No other healing can "
                   "affect it or give it more temporary hp. When the temporary hp are gone, it dies."),
         "ann attack: 10 10; troll effect: 7");
    TOLD("troll heals 7: 7 of 100", "troll attacks", "wins in round 2");
}

Test(stock, a_dire_feature_is_drawn_for_each_battle) {
#define DIRE CLAW "A dire feature: See the dire features table."
    PLAY(duel(1, "", DIRE), "troll one of: 0; ann attack: 11");
    TOLD("vs AC 17, a miss");
    PLAY(duel(1, "", DIRE), "troll one of: 1; ann attack: 10; troll attack: 2");
    ANN_TOOK(6);
    PLAY(duel(2, CLUB("damage: 30"), DIRE), "troll one of: 2; ann attack: 10 10; troll attack: 2 2");
    ANN_TOOK(3 + 6);
    PLAY(duel(1, "", DIRE), "troll one of: 3; troll attack: 10");
    TOLD("poison damage (5 a turn");
    PLAY(duel(3, "", DIRE), "troll one of: 4; ann attack: 10 10 10");
    TOLD("Round 3", "troll heals 9");
    TOLD_TIMES(1, "troll heals");
    PLAY(duel(1, CLUB("damage: 50"), DIRE),
         "troll one of: 5; ann attack: 10; troll attack: 8; troll effect: 7");
    ANN_TOOK(14);
    FOE_TOOK("troll", 57);
}

#define SHIFTS \
    CLAW "Shift: At the start of each of its turns, roll a d4. If the roll is equal to or less than the " \
         "escalation die, it changes into bog form until the end of the battle. "

Test(stock, a_form_is_taken_once_and_kept) {
    PLAY(duel(4, "", SHIFTS "While in that form, it gains a +3 bonus to AC."), "troll chance die: 1 1");
    TOLD("Round 2", "vs AC 15", "troll is transformed", "Round 3", "vs AC 18", "Round 4", "vs AC 18");
    TOLD_TIMES(1, "troll is transformed");
    PLAY(duel(2, "",
              "[Special trigger] Surge +5 vs. PD—3 damage\n" SHIFTS
              "While in this form it gains the following attack:"),
         "troll chance die: 1 1");
    TOLD("with claw", "Round 2", "with surge");
}

Test(stock, what_clings_holds_from_the_moment_that_they_engage) {
    PLAY(duel(1, "", CLAW "Reek: While engaged with the troll, non-undead enemies are dazed."),
         "ann attack: 13");
    TOLD("ann is dazed", "13 +1 = 14");
    PLAY(duel(1, "tags: [undead]", CLAW "Reek: While engaged with the troll, non-undead enemies are dazed."),
         "");
    NOT_TOLD("dazed");
}

Test(stock, a_chain_of_attacks_stops_at_the_escalation_die) {
    PLAY(duel(2, "",
              CLAW "Natural 15+: The troll can make another claw attack (this can keep going up to a maximum "
                   "number of attacks equal to the escalation die + 1)."),
         "troll attack: 15 15 15");
    ANN_TOOK(30);
}

Test(stock, each_extra_action_makes_the_next_less_likely) {
    PLAY(duel(3, "",
              CLAW
              "Spry: At the start of each of its turns, roll a d4 to see if it gets an extra standard "
              "action. If you roll less than or equal to the escalation die, it can take an extra standard "
              "action that turn. After the first success, the die bumps up to a d6. After the second "
              "success, it's a d8, then a d10 after the third success, and finally a d12 after the fourth."),
         "troll chance die: 1 1 3");
    TOLD("Round 2", "has 1 graces", "extra standard action", "Round 3");
    TOLD_TIMES(1, "extra standard action");
}

Test(stock, a_stalled_die_misses_one_rise) {
    PLAY(duel(4, "",
              CLAW "Chill: When the troll scores a crit, it prevents the escalation die from increasing at "
                   "the start of the next round."),
         "troll attack: 2 20 2 2");
    TOLD("Round 3", "die drops to 1", "Round 4", "die is at 2");
    TOLD_TIMES(1, "die drops");
}

Test(stock, the_second_such_roll_may_be_that_of_the_attack_that_the_first_earned) {
    PLAY(duel(1, "",
              "Claw +5 vs. AC (2 attacks)—1 damage\nFirst natural even roll each turn: Roll a third claw "
              "attack.\nSecond natural even roll each turn: Roll a fourth claw attack."),
         "troll attack: 12 12 12 12");
    ANN_TOOK(4);
}

#define BITE "[Special trigger] Bite +5 vs. AC—7 damage\n"

Test(stock, a_spell_is_harder_to_counter_from_its_own_level_up) {
#define COUNTERS \
    CLAW "Ward: When an enemy targets the troll with a spell, the troll can roll a save; success means the " \
         "spell has no effect on it. If the level of the spell is lower than its level, it is a normal " \
         "save (11+). Against an equal or higher level spell, the save is a hard save (16+). If it is " \
         "staggered, the save target increases by +5."
    PLAY(duel(1, "level: 2, " CLUB("range: spell"), COUNTERS), "ann attack: 10; troll save: 11");
    FOE_TOOK("troll", 0);
    PLAY(duel(2, "level: 3, " CLUB("range: spell"), COUNTERS), "ann attack: 10 10; troll save: 15 16");
    FOE_TOOK("troll", 10);
    PLAY(duel(1, CLUB("range: close"), COUNTERS), "ann attack: 10; troll save: 11");
    FOE_TOOK("troll", 0);
    PLAY(duel(1, "", COUNTERS), "ann attack: 10");
    NOT_TOLD("makes a save");
}

Test(stock, a_breath_that_is_not_kept_up_is_lost) {
#define BREATHES \
    CLAW "C: Reek +5 vs. PD—1 damage\n\nWind: The troll can use reek three times per battle, but if it " \
         "does not use it on consecutive rounds, it loses its remaining reek attacks for the battle."
    PLAY(duel(4, "", BREATHES), "troll attack: 1");
    TOLD_TIMES(3, "with reek");
    PLAY(duel(4, TRIGGER("when: hit, condition: stunned, until: end of its next turn"), BREATHES),
         "ann attack: 2 10");
    TOLD_TIMES(1, "with reek");
}

Test(stock, shedding_costs_hit_points_and_ends_one_effect) {
    PLAY(duel(1, TRIGGER("condition: [dazed, stuck], until: end of battle"),
              CLAW "Slough: As a free action during its turn, the troll can take 3 damage to end one ongoing "
                   "effect on it."),
         "ann attack: 10");
    TOLD("troll is no longer dazed", "troll takes 3 damage");
    NOT_TOLD("no longer stuck");
}

Test(stock, each_of_two_hits_sets_up_the_next_attack) {
#define SETS_UP \
    "Poke +5 vs. PD—1 damage, and the troll gains a +3 attack bonus against the same target this turn with " \
    "its claw attack\n" \
    "Limited use: 2/round, each as a quick action. (Hitting the same target twice with poke gives the claw " \
    "attack a +6 bonus.)\n" CLAW
    PLAY(duel(3, "", SETS_UP), "troll attack: 10 10 4 10 2 4 2 2 4");
    TOLD("Round 1", "poke: 10 +5", "poke: 10 +5", "claw: 4 +11", "Round 2", "claw: 4 +8", "Round 3",
         "claw: 4 +5");
    TOLD("claw: 4 +11", "ann is no longer set up", "Round 2");
}

Test(stock, a_follow_up_is_spent_by_one_attack_and_may_be_earned_again) {
    PLAY(duel(4, "",
              CLAW "Natural 16+ hit: The troll's next claw attack against the target gains a +2 bonus to "
                   "attack and damage."),
         "troll attack: 16 17 2 10");
    TOLD("16 +5", "takes 10", "17 +7", "takes 12", "2 +7", "10 +5", "takes 10");
}

Test(stock, damage_for_the_next_attack_is_lost_if_that_misses) {
    PLAY(duel(5, "", CLAW "Natural 16+: The troll deals +4 damage with its next attack this battle."),
         "troll attack: 16 10 16 2 10");
    TOLD("16 +5", "takes 10", "10 +5", "takes 14", "2 +5", "10 +5", "takes 10");
}

Test(stock, a_creature_remembers_whom_it_has_attacked_and_hit) {
    PLAY(duel(2, "",
              "Claw +5 vs. AC—10 damage, or 15 damage if this is the first time the troll has attacked the "
              "target this battle"),
         "troll attack: 1 10");
    ANN_TOOK(10);
    PLAY(
        duel(
            3, "",
            "Claw +5 vs. AC—10 damage, or 15 damage if the target has been hit by a claw attack this battle"),
        "troll attack: 2 10 10");
    ANN_TOOK(25);
}

Test(stock, a_creature_remembers_who_has_saved) {
    PLAY(duel(2, "",
              "Claw +5 vs. AC—10 damage, and the target is dazed (save ends)\n"
              "Hit against a target that has been dazed and saved against it this battle: 15 damage, but no "
              "dazed effect."),
         "troll attack: 10 10; ann save: 11");
    TOLD("Round 2", "takes 15 damage", "ann is no longer dazed");
}

Test(stock, a_riposte_waits_for_the_roll_that_it_forced) {
#define RIPOSTES \
    CLAW BITE "\nTwist: Once per battle when an attack targets the troll, it can force the attacker to " \
              "reroll the attack and has resist damage 18+ against that attack. If the attack misses, the " \
              "troll can make a bite attack."
    PLAY(duel(2, "", RIPOSTES), "ann attack: 10 2 2");
    TOLD_TIMES(1, "with bite");
    PLAY(duel(2, "", RIPOSTES), "ann attack: 10 12 2");
    NOT_TOLD("with bite");
    FOE_TOOK("troll", 5);
}

Test(stock, a_condition_may_end_with_the_ongoing_damage) {
    PLAY(duel(3, "",
              "Claw +5 vs. AC—2 ongoing damage; while the target is taking the ongoing damage, it is dazed"),
         "troll attack: 10; ann save: 10 11");
    TOLD("ann is dazed", "Round 3", "a success", "ann is no longer dazed");
}

Test(stock, a_made_up_state_is_what_its_saves_bring) {
    PLAY(duel(4, "",
              "Claw +5 vs. AC—1 damage, and the target feels the damp (save ends)\nEach failed save: The "
              "target takes 4 damage."),
         "troll attack: 10; ann save: 2 2 11");
    ANN_TOOK(9);
}

Test(stock, a_weakness_to_one_type_widens_only_its_crits) {
#define WEAKENS(type) \
    PLAY(duel(2, "", \
              "Claw +5 vs. AC—10 " type \
              " damage, and the target is vulnerable to cold attacks until the end of the battle"), \
         "troll attack: 10 18")
    WEAKENS("cold");
    ANN_TOOK(30);
    WEAKENS("fire");
    ANN_TOOK(20);
}

Test(stock, an_edge_holds_against_one_target) {
    PLAY(duel(3, "",
              CLAW "Natural 16+: The troll gains a +2 attack bonus against the target until the end of the "
                   "troll's next turn."),
         "troll attack: 16 4 4");
    TOLD("16 +5", "4 +7", "4 +5");
}

Test(stock, only_the_second_bad_roll_hurts_the_shooter) {
#define FUMBLES \
    "C: Clod +5 vs. AC—10 damage\nNatural 1-5: Reroll the attack against a random nearby creature. If the " \
    "rerolled attack is also a natural 1-5, the troll takes 3 damage."
    PLAY(duel(1, "", FUMBLES), "troll attack: 4 10");
    FOE_TOOK("troll", 0);
    PLAY(duel(1, "", FUMBLES), "troll attack: 4 1");
    FOE_TOOK("troll", 3);
}

Test(stock, an_attack_may_gain_uses_beyond_its_first) {
    PLAY(duel(4, "",
              "Claw +5 vs. AC—10 damage, and the troll can use reek an additional time this battle\nC: Reek "
              "+5 vs. PD—1 damage\nLimited use: 1/battle."),
         "troll attack: 2 10");
    TOLD("Round 1", "with reek", "Round 2", "with claw", "Round 3", "with reek", "Round 4", "with claw");
}

Test(stock, a_trait_finds_the_target_as_it_was_before_the_blow) {
    PLAY(duel(2, "",
              CLAW "Natural even hit: The target is vulnerable until the end of the battle.\n\nNumbing: When "
                   "the troll hits a vulnerable target, the target is also stuck (save ends)."),
         "troll attack: 10 11");
    TOLD("Round 2", "ann is stuck");
    TOLD_TIMES(1, "ann is stuck");
    ANN_TOOK(20);
}

Test(stock, a_nastier_fear_grips_those_who_close_in) {
    PLAY(duel(1, "",
              CLAW "Nastier Specials\nFear aura: Enemies engaged with the troll with 100 hp or fewer are "
                   "dazed and do not add the escalation die."),
         "");
    TOLD("ann attacks*3 +1 =");
}

Test(stock, a_limited_cure_waits_for_something_to_cure) {
    PLAY(duel(2, TRIGGER("when: hit, condition: stunned"),
              CLAW
              "Grit: Once per battle at the start of its turn, the troll can cancel all conditions on it."),
         "ann attack: 2 10");
    TOLD("Round 2", "troll is no longer stunned", "troll attacks");
}

Test(stock, a_blow_that_frees_and_sticks_does_both) {
    PLAY(duel(1, "", "Claw +5 vs. AC—10 damage, and the target is stuck (save ends) and pops free"),
         "troll attack: 10");
    TOLD("ann pops free", "ann is stuck");
}

Test(stock, a_condition_in_place_of_another_cures_nothing) {
#define CONFUSES \
    "Claw +5 vs. AC—10 damage, and the target is dazed (save ends)\nNatural 18+: The target is stuck " \
    "instead of dazed."
    PLAY(duel(1, "", CONFUSES), "troll attack: 18");
    TOLD("ann is no longer dazed", "ann is stuck");
    PLAY(duel(2, "", CONFUSES), "troll attack: 10 18");
    NOT_TOLD("no longer dazed");
}

Test(stock, a_curse_on_attacking_bites_once_for_each_attack) {
    const char *scene =
        duel(2, CLUB("range: close, targets: 2"),
             "Claw +5 vs. AC—The target takes 3 damage each time it makes an attack (save ends)");
    PLAY(replaced(scene, "kind: monster", "kind: monster, count: 2"),
         "troll 1 attack: 10; ann attack: 2 2 1 2");
    ANN_TOOK(3);
}
