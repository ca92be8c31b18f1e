/* The adventuring day. Each orc falls to one hit, and acts first. */
#include "tests/core/cast.h"

#define FOE(more) "{foes: {orc: {use: brute, hp: 10, initiative: +100, " more "}}}, "
#define QUIET FOE("")
#define HITTING(damage) FOE(CLUB("bonus: +50, damage: " #damage))
#define SCRIPTED_DAY(party, battles, more, script) \
    PLAY(CAST "party: {" party "}\nday: [" battles "]\n" more, script)
/* Once the script runs out, ann always hits. */
#define DAY(party, battles, more, script) SCRIPTED_DAY(party, battles, more, script "; ann attack: 10...")
#define DAILY(uses) POWER("uses: quick and " uses ", temp_hp: 1")

Test(day, hp_and_recoveries_carry_over_and_the_rest_heals_to_75_percent) {
    DAY(ANN("recovery: 10"), HITTING(45) HITTING(1) QUIET, "", "orc attack: 3");
    TOLD("Quick rest", "6 left", "75 of 100", "Quick rest", "5 left", "84 of 100");
    FIGURE("recoveries_spent", 3);
    FIGURE("hp_lost", 46);
    FIGURE("2 hp_lost", 1);
    FIGURE("rounds", 3);
    FIGURE("battles_won", 3);
    FIGURE("completed_rate", 1);
    FIGURE("win_rate", 1);
    FIGURE("foes.orc deaths", 3);
}

Test(day, the_staggered_rest_whatever_rest_until_says) {
    DAY(ANN("recovery: 10, tactics: {rest_until: 0%}"), HITTING(60) QUIET, "", "orc attack: 3");
    FIGURE("recoveries_spent", 2);
}

Test(day, the_staggered_use_just_one_recovery_that_they_lack_and_the_penalty_stays) {
    DAY(ANN("recovery: 10, recoveries: 0, attacks: {club: {bonus: +6}}"), HITTING(70) QUIET, "",
        "orc attack: 3");
    TOLD("Quick rest", "35 of 100", "Battle 2", "orc attacks*vs AC 14", "ann attacks*10 +5");
    FIGURE("recoveries_spent", 1);
    DAY(ANN("recoveries: 0"), HITTING(49) QUIET, "", "orc attack: 3");
    FIGURE("recoveries_spent", 0);
}

Test(day, the_dying_wake_and_the_dead_stay_dead) {
    DAY(BOB("recovery: 80") ANN(""), HITTING(110) QUIET, "", "orc attack: 3");
    TOLD("Quick rest", "80 of 100", "Battle 2", "bob attacks");
    FIGURE("left_dying", 0);
    FIGURE("1 left_dying", 1);
    DAY(BOB("") ANN(""), HITTING(150) QUIET QUIET, "", "orc attack: 3");
    FIGURE("hero_deaths", 1);
    FIGURE("2 hero_deaths", 0);
    TOLD_TIMES(1, "attacks bob");
}

Test(day, effects_temporary_hp_and_the_escalation_die_do_not_carry_over) {
    DAY(ANN(DAILY("1 per day")), FOE(TRIGGER("condition: vulnerable, until: end of battle")) QUIET, "",
        "ann attack: 3; orc attack: 3 3 18");
    ANN_TOOK(10);
    TOLD_TIMES(1, "escalation die");
}

Test(day, each_battle_has_a_free_rally) {
    DAY(ANN("recovery: 1, tactics: {rally_below: 99%, rest_until: 0%}"), HITTING(10) HITTING(10), "",
        "orc attack: 3");
    TOLD_TIMES(2, "ann rallies");
}

Test(day, it_ends_at_the_first_battle_not_won) {
    DAY(ANN(""), QUIET HITTING(100) QUIET, "", "orc attack: 3");
    FIGURE("loss_rate", 1);
    FIGURE("completed_rate", 0);
    FIGURE("battles_won", 1);
    FIGURE("2 reached_rate", 1);
    FIGURE("3 reached_rate", 0);
    SCRIPTED_DAY(ANN(""), QUIET QUIET QUIET, "rules: {max_rounds: 1}", "ann attack: 10 3");
    FIGURE("draw_rate", 1);
    FIGURE("3 reached_rate", 0);
}

#define BOUT(more) \
    "{rules: {honorable: on}, foes: {orc: {use: brute, initiative: +100, " CLUB( \
        "bonus: +50, damage: 70") "}}, " more "}, "

Test(day, losing_an_honorable_battle_ends_it_only_if_it_must_be_won) {
    DAY(ANN("recovery: 50"), BOUT("") QUIET, "", "orc attack: 3");
    FIGURE("completed_rate", 1);
    FIGURE("battles_won", 1);
    FIGURE("win_rate", 0);
    DAY(ANN("recovery: 50"), QUIET BOUT("must_win: true") QUIET, "", "orc attack: 3");
    FIGURE("completed_rate", 0);
    FIGURE("3 reached_rate", 0);
}

Test(day, a_battle_overrides_the_days_rules) {
    DAY(ANN(""), QUIET "{rules: {escalation: {start: 3}}, foes: {" ORC("hp: 20") "}}",
        "rules: {escalation: {step: 2}}", "orc attack: 3");
    TOLD("Battle 2", "is at 3", "is at 5");
}

Test(day, per_battle_uses_return_and_daily_ones_do_not) {
    DAY(ANN(DAILY("1 per battle")), QUIET QUIET QUIET, "", "orc attack: 3");
    TOLD_TIMES(3, "uses trick");
    DAY(ANN(DAILY("2 per day")), QUIET QUIET QUIET, "", "orc attack: 3");
    TOLD_TIMES(2, "uses trick");
    DAY(ANN(DAILY("1d4 per day")), QUIET QUIET QUIET QUIET, "", "uses: 3");
    TOLD_TIMES(3, "uses trick");
    DAY(ANN(DAILY("not twice running")), QUIET QUIET, "", "ann attack: 10 3");
    TOLD_TIMES(2, "uses trick");
}

Test(day, shared_uses_return_though_the_first_of_the_entry_is_dead) {
    DAY(ANN("count: 2, " DAILY("2 per battle and shared")), HITTING(150) QUIET, "", "ann attack: 10 3 3");
    TOLD_TIMES(3, "uses trick");
}

Test(day, a_recharge_is_tried_at_every_rest) {
    DAY(ANN(DAILY("recharge 11+")), QUIET QUIET QUIET, "", "recharge: 10 11");
    TOLD("uses trick", "Battle 3", "uses trick");
    TOLD_TIMES(2, "uses trick");
}

#define TWO_ROUNDS "ann attack: 3 10 3 10"

Test(day, dailies_are_paced_spent_at_once_or_kept) {
    SCRIPTED_DAY(ANN(DAILY("2 per day")), QUIET QUIET, "", TWO_ROUNDS);
    TOLD("uses trick", "Battle 2", "uses trick");
    SCRIPTED_DAY(ANN(DAILY("2 per day")), QUIET QUIET, "tactics: {dailies: nova}", TWO_ROUNDS);
    TOLD("uses trick", "uses trick", "Battle 2");
    SCRIPTED_DAY(ANN(DAILY("2 per day and urgent")), QUIET QUIET, "", TWO_ROUNDS);
    TOLD("uses trick", "uses trick", "Battle 2");
    SCRIPTED_DAY(ANN(DAILY("2 per day")), QUIET QUIET, "tactics: {dailies: never}", TWO_ROUNDS);
    NOT_TOLD("uses trick");
}

Test(day, pacing_shares_out_different_dailies) {
    SCRIPTED_DAY(ANN("powers: {a: {uses: quick and 1 per day, temp_hp: 1}, b: {uses: quick and 1 per day, "
                     "temp_hp: 1}}"),
                 QUIET QUIET, "", TWO_ROUNDS);
    TOLD("uses a", "Battle 2", "uses b");
}

Test(day, only_counters_of_the_day_carry_over) {
#define KI(resets) "counters: {ki: {start: 1, resets: " resets "}}, "
    DAY(ANN(KI("day") DAILY("spend 1 ki")), QUIET QUIET, "", "orc attack: 3");
    TOLD_TIMES(1, "uses trick");
    DAY(ANN(KI("battle") DAILY("spend 1 ki")), QUIET QUIET, "", "orc attack: 3");
    TOLD_TIMES(2, "uses trick");
    DAY(ANN(KI("turn") TRAIT("when: battle starts and ki 1, temp_hp: 2") DAILY("spend 1 ki")), QUIET QUIET,
        "", "orc attack: 3");
    TOLD_TIMES(2, "ann: knack");
}

Test(day, summons_leave_with_their_battle) {
    DAY(ANN(POWER("when: summons 0, uses: quick, summon: pet") "summons: {pet: {use: dummy}}"), QUIET QUIET,
        "", "orc attack: 3");
    TOLD_TIMES(2, "pet joins");
}
