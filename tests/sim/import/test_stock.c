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
        test_arena(), CAST "party: {" ANN("%s") "}\nfoes: {troll: %s}\nrules: {max_rounds: %d}\n", ann,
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
