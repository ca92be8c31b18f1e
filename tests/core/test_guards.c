/* Each guard of `when` and `only`, and each way to say `to`. */
#include "tests/core/cast.h"

#include <stdio.h>
#include <string.h>

static char yaml[4000];
#define FORMAT(...) ((void)snprintf(yaml, sizeof yaml, __VA_ARGS__), yaml)

/* Whether ann's trigger fires on this natural roll. She hits on 10+. */
static bool fires_on(const char *when, int natural) {
    char script[32];
    (void)snprintf(script, sizeof script, "ann attack: %d", natural);
    PLAY(FORMAT(SCENE(1, ANN(TRIGGER("when: %s, temp_hp: 1")), ORC(""), ""), when), script);
    return strstr(script_story(), "temporary");
}

Test(guards, rolls) {
    static const struct {
        const char *when, *naturals;
    } CASES[] = {
        {"hit", ".........xxxxxxxxxxx"},
        {"miss", ".xxxxxxxx..........."},
        {"crit", "...................x"},
        {"hit and not crit", ".........xxxxxxxxxx."},
        {"natural even hit", ".........x.x.x.x.x.x"},
        {"natural odd miss", "..x.x.x.x..........."},
        {"natural 8+", ".......xxxxxxxxxxxxx"},
        {"natural 1-5", "xxxxx..............."},
        {"natural 5 or 10 or 15", "....x....x....x....."},
        {"natural 17+ or miss", ".xxxxxxxx.......xxxx"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        for (int natural = 1; natural <= 20; natural++)
            cr_expect_eq(fires_on(CASES[i].when, natural), CASES[i].naturals[natural - 1] == 'x',
                         "`%s` on %d", CASES[i].when, natural);
}

/* In round 1, ann (40 of 100 hp, stuck, with 3 ki) hits the orc, with which she and bob are engaged. Cat is
 * dying. */
#define MOMENT(trigger) \
    SCENE(1, \
          BOB("") \
              ANN("tags: [elf], recoveries: 2, counters: {ki: {start: 3}}, tactics: {rally_below: never}, " \
                  "traits: {start: {when: engages, to: self, damage: 60, condition: stuck}}, " CLUB( \
                      "type: fire, triggers: [{" trigger ", temp_hp: 1}]")) CAT(WOUNDED(100)), \
          ORC("size: large, role: wrecker, tags: [goblinoid], " STARTS("ongoing: 1")) IMP(""), \
          "escalation: {start: 2}")

static void expect_each(const char *const *guards, bool holding) {
    for (; *guards; guards++) {
        PLAY(FORMAT(MOMENT("when: %s"), *guards), "ann attack: 10");
        cr_expect_eq(strstr(script_story(), "temporary") != NULL, holding, "`%s`", *guards);
    }
}

#define HOLD(...) expect_each((const char *const[]){__VA_ARGS__, NULL}, true)
#define FAIL(...) expect_each((const char *const[]){__VA_ARGS__, NULL}, false)

Test(guards, labels) {
    HOLD("is elf", "is stuck", "is hero", "is not dazed", "is dazed or stuck", "target is goblinoid",
         "target is large", "target is wrecker", "target is monster", "attacker is elf");
    FAIL("is goblinoid", "is dazed", "is monster", "is not stuck", "is mook", "is summoned", "target is elf",
         "target is huge");
}

Test(guards, states) {
    HOLD("is staggered", "is hurt", "target is hurt", "is standing", "is engaged",
         "target is engaged with me", "target is engaged with ally", "target is taking ongoing damage");
    FAIL("target is staggered", "is dying", "is fallen", "is free", "is engaged with ally",
         "is taking ongoing damage", "target is grabbed by me");
}

Test(guards, figures_of_a_creature) {
    HOLD("hp 40", "hp 40 or less", "hp 40 or more", "hp 30-40", "hp 40*level+", "health 40% or less",
         "health 40% or more", "recoveries 2", "enemies engaged 1", "target enemies engaged 2+", "ki 3",
         "ki odd", "ki 2+", "ki 1 or 3");
    FAIL("hp 39 or less", "hp 41+", "health 39% or less", "health 41% or more", "recoveries 3+",
         "enemies engaged 2+", "ki 0", "ki 4+", "ki even", "ki 4", "not ki 3");
}

Test(guards, levels_kin_and_the_order) {
    HOLD("level 1", "target level 4 or less", "target elf engaged 1", "target hero engaged 2+",
         "target is slower than me", "is engaged with target", "not is grabbing");
    FAIL("level 2+", "target elf engaged 2+", "elf engaged 1+", "is slower than me", "is grabbing",
         "target is taking ongoing fire damage");
    DUEL(2,
         TRIGGER("when: round 1, condition: grabbed, ongoing: 1, type: fire")
             TRAIT("when: is grabbing and target is taking ongoing fire damage, modify: {attack: +1}"),
         "", "");
    TOLD("Round 2", "ann attacks*3 +10");
}

Test(guards, the_share_of_a_mob_that_stands) {
    DUEL(2, "", "mook: true, count: 4, hp: 10, " TRAIT("when: mob 50% or less, modify: {attack: +1}"),
         "ann attack: 10 10");
    TOLD("Round 1", "orc 2 attacks*3 +5", "Round 2", "orc 3 attacks*3 +6");
}

Test(guards, a_score_is_ten_and_twice_its_var) {
#define ABOVE_CON TRIGGER("when: natural above con, damage: 1")
    DUEL(2, ABOVE_CON, "ac: 40, vars: {con: level + 2, wis: 0}", "ann attack: 16 17");
    ORC_TOOK(1);
    DUEL(2, ABOVE_CON, "ac: 40", "ann attack: 10 11");
    ORC_TOOK(1);
    DUEL(2, ABOVE_CON, "ac: 40, vars: {con: 1d6}", "ann attack: 10 11");
    ORC_TOOK(1);
}

Test(guards, a_second_defense_and_limited_attacks) {
    DUEL(2, TRIGGER("when: beats pd, damage: 1"), "pd: 10", "ann attack: 4 5");
    ORC_TOOK(1);
    DUEL(2, "attacks: {smite: {uses: 1 per battle, bonus: +5}}",
         TRAIT("when: limited attack, modify: {ac: +4}"), "");
    TOLD("with smite*AC 19", "with club*AC 15");
}

Test(guards, a_side_outnumbers_only_with_more_standing) {
#define BOLD TRAIT("when: my side outnumbers, modify: {attack: +1}")
    FIGHT(1, ANN(BOLD CLUB("damage: 100")) BOB(BOLD), ORC("") IMP(""), "", "ann attack: 10; bob attack: 10");
    TOLD("ann attacks*10 +5", "bob attacks*10 +6");
}

Test(guards, figures_of_the_battle) {
    HOLD("escalation 2", "escalation even", "not escalation odd", "round 1", "enemies 2", "allies 1",
         "allies down 1", "summons 0", "my turn", "chance 100%");
    FAIL("escalation 3+", "escalation odd", "round 2+", "enemies 3+", "allies 2", "allies down 0",
         "summons 1+", "not my turn", "chance 0%");
}

Test(guards, the_attack) {
    HOLD("melee", "melee or close", "not spell", "vs ac", "fire damage", "using club",
         "not opportunity attack");
    FAIL("close", "ranged or spell", "not melee", "vs pd", "cold damage", "opportunity attack",
         "lower die 1+");
}

Test(guards, or_binds_tighter_than_and) {
    HOLD("round 2 or is elf and ki 3", "ki 0 or escalation 2", "vs pd or melee",
         "ki 3 and is elf and round 1");
    FAIL("is elf or round 1 and ki 0", "ki 0 or escalation 1", "vs pd or close",
         "is elf and round 2 and is stuck");
}

Test(guards, an_escalation_of_0_is_neither_even_nor_odd) {
    cr_expect_not(fires_on("escalation even", 10));
    cr_expect_not(fires_on("escalation odd", 10));
}

Test(guards, values_too_high_for_the_packed_facts) {
    FIGHT(20, ANN(TRAIT("when: starts turn and round 9 or 12, temp_hp: 1")),
          ORC(TRAIT("when: starts turn and escalation 17+ and escalation odd, temp_hp: 1")),
          "escalation: {max: 30}", "");
    TOLD_TIMES(2, "ann: knack");
    TOLD_TIMES(2, "orc: knack");
}

Test(guards, chance_is_rolled_each_time) {
    DUEL(3, TRIGGER("when: chance 25%, damage: 1"), "", "chance: 1 0 1");
    ORC_TOOK(2);
}

Test(guards, lower_die) {
    DUEL(2, TRAIT("modify: {roll: best of 2}") TRIGGER("when: lower die 11+, damage: 1"), "",
         "ann attack: 10 15 11 15");
    ORC_TOOK(21);
}

/* The initials of those whom bob's power reaches. Ann is engaged with the orc, and cat and the imp are hurt.
 */
static void expect_reached(const char *record, const char *script, const char *wanted) {
    static const char *const NAMES[] = {"ann", "bob", "cat", "orc", "imp", "elf"};
    PLAY(FORMAT(SCENE(1, ANN("tactics: {target: first}") BOB(POWER("%s, temp_hp: 1")) CAT(WOUNDED(30)),
                      ORC("") IMP(WOUNDED(50)) ELF("hp: 200"), ""),
                record),
         script);
    char reached[8] = "";
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strstr(script_story(), FORMAT("%s has 1 temporary", NAMES[i])))
            reached[strlen(reached)] = NAMES[i][0];
    cr_expect_str_eq(reached, wanted, "`%s` reaches %s", record, reached);
}

Test(recipients, groups) {
    expect_reached("to: self", "", "b");
    expect_reached("to: allies", "", "ac");
    expect_reached("to: my side", "", "abc");
    expect_reached("to: all enemies", "", "oie");
    expect_reached("to: engaged allies", "", "a");
}

Test(recipients, picks) {
    expect_reached("to: enemy", "", "i");
    expect_reached("to: strongest enemy", "", "e");
    expect_reached("to: weakest ally", "", "c");
    expect_reached("to: random enemy", "bob target: 3", "e");
    expect_reached("to: 1d3 enemies", "targets: 2", "oi");
    expect_reached("to: ally", "", "a");
    expect_reached("to: 2 of my side", "", "ab");
    expect_reached("to: worst-off ally", "", "c");
}

Test(recipients, only_filters_and_with_nobody_left_nothing_is_used) {
    expect_reached("to: all enemies, only: is staggered or hp 150+", "", "ie");
    expect_reached("to: enemy, only: is not staggered and is free", "", "e");
    expect_reached("to: all enemies, only: chance 50%", "chance: 1 0 1", "oe");
    expect_reached("to: allies, only: is staggered", "", "");
    TOLD("bob attacks");
}

Test(recipients, other_and_engaged_enemies) {
    FIGHT(2, ANN(TRIGGER("when: round 2, to: other engaged enemies, damage: 3")),
          ORC("") IMP("") AS("elf", "dummy", ""), "", "");
    ORC_TOOK(0);
    FOE_TOOK("imp", 3);
    FOE_TOOK("elf", 0);
}

Test(recipients, only_on_an_attack_picks_its_target_or_passes_it_over) {
#define FINISHER "attacks: {finish: {only: is staggered, bonus: +5, damage: 7}}, tactics: {target: first}"
    FIGHT(1, ANN(FINISHER), ORC("") IMP(WOUNDED(50)), "", "");
    TOLD("ann attacks imp with finish");
    FIGHT(1, ANN(FINISHER), ORC(""), "", "");
    TOLD("ann attacks orc with club");
}

Test(guards, saves_and_dice_against_the_escalation_die) {
    DUEL(2, TRIGGER("when: not target passes hard save, damage: 1"), "", "orc save: 15 16");
    ORC_TOOK(1);
    DUEL(3, TRIGGER("when: chance escalation in 8, damage: 1"), "", "chance die: 1 2 2");
    TOLD("Round 3", "takes 1");
    ORC_TOOK(1);
}

Test(guards, resists_targets_basic_attack_and_has_acted) {
    FIGHT(1, ANN(POWER("to: all enemies, only: resists fire, damage: 1")), ORC("resist: {fire: 12+}") IMP(""),
          "", "");
    ORC_TOOK(1);
    FOE_TOOK("imp", 0);
#define ALONE \
    AS("ann", "shouter", \
       "attacks: {shout: {targets: 2, triggers: [{when: targets 1 and basic attack, damage: 1}]}}")
    FIGHT(1, ALONE, ORC(""), "", "");
    ORC_TOOK(1);
    FIGHT(1, ALONE, ORC("") IMP(""), "", "");
    ORC_TOOK(0);
    DUEL(2, "", TRAIT("when: attacker has acted, modify: {ac: +4}"), "");
    TOLD("vs AC 19", "Round 2", "ann attacks * vs AC 15");
}

Test(guards, one_who_goes_down_is_still_engaged_with_me) {
    DUEL(1, "",
         "hp: 5, " TRAIT(
             "when: goes down, to: all enemies, only: is engaged with me and is not me, damage: 2"),
         "ann attack: 10");
    ANN_TOOK(2);
}

/* Whether ann, who has 100 hp and is engaged with the orc alone, uses this power after taking damage. */
static bool uses_power(const char *record, int damage) {
    PLAY(FORMAT(SCENE(1,
                      BOB("") ANN(
                          "tactics: {rally_below: never}, powers: {trick: {uses: quick, temp_hp: 1, %s}}, "
                          "traits: {start: {when: starts turn, to: self, damage: %d}, "
                          "grab: {when: starts turn, to: enemy, engage: true}}"),
                      ORC("") IMP(""), ""),
                record, damage),
         "");
    return strstr(script_story(), "ann uses trick");
}

/* A power is first screened by coarse steps of health, which must never rule out one that holds. */
Test(guards, a_power_goes_by_exact_health) {
    static const int PERCENTS[] = {1, 5, 33, 35, 50, 95, 99};
    for (int i = 0; i < COUNT_OF(PERCENTS); i++) {
        char own[64];
        char friends[64];
        (void)snprintf(own, sizeof own, "when: health %d%% or less", PERCENTS[i]);
        (void)snprintf(friends, sizeof friends, "to: my side, only: health %d%% or less", PERCENTS[i]);
        for (int over = 0; over <= 1; over++) {
            cr_expect_eq(uses_power(own, 100 - PERCENTS[i] - over), !over, "%s", own);
            cr_expect_eq(uses_power(friends, 100 - PERCENTS[i] - over), !over, "%s", friends);
        }
    }
}

Test(guards, a_power_goes_by_the_enemies_about_it) {
    static const struct {
        const char *record;
        bool holds;
    } CASES[] = {
        {"when: enemies 2", true},           {"when: enemies 3+", false},
        {"when: is engaged", true},          {"when: is free", false},
        {"when: not is engaged", false},     {"when: enemies engaged 1", true},
        {"when: enemies engaged 2+", false}, {"when: is free or enemies even", true},
        {"when: is free or round 1", true},  {"when: is free or round 2", false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        cr_expect_eq(uses_power(CASES[i].record, 0), CASES[i].holds, "%s", CASES[i].record);
}

/* The orc leaves ann dazed and stuck, with ongoing damage from itself and from the imp. */
static void expect_after_failing(const char *guard, const char *saves, bool holds) {
    char script[64];
    (void)snprintf(script, sizeof script, "ann save: %s", saves);
    PLAY(FORMAT(SCENE(1, ANN(""),
                      ORC("traits: {start: {when: battle starts, to: enemy, ongoing: 1, condition: [dazed, "
                          "stuck]}, "
                          "gloat: {when: enemy fails save and %s, temp_hp: 1}}")
                          IMP(TRAIT("when: battle starts, to: enemy, ongoing: 1")),
                      ""),
                guard),
         script);
    cr_expect_eq(strstr(script_story(), "temporary") != NULL, holds, "`%s` on %s", guard, saves);
}

Test(guards, what_a_save_was_against) {
    expect_after_failing("save against my ongoing damage", "1 20 20 20", true);
    expect_after_failing("save against my ongoing damage", "20 1 1 1", false);
    expect_after_failing("save against stuck", "20 20 1 20", true);
    expect_after_failing("save against stuck", "1 1 20 1", false);
}

Test(guards, one_who_is_down_has_no_health_however_few_its_hit_points) {
    FIGHT(1, ANN(POWER("uses: quick, to: ally, only: health 5% or less, heal: 1")) BOB("hp: 3, " WOUNDED(3)),
          ORC(""), "", "");
    TOLD("ann uses trick");
}

Test(guards, a_row_about_the_roll_does_not_hold_for_damage_that_had_none) {
#define ON_CRIT "knack: {when: takes damage, all_of: [{when: crit, temp_hp: 1}]}"
    DUEL(1, "", "traits: {start: {when: battle starts, to: self, ongoing: 2}, " ON_CRIT "}", "");
    ORC_TOOK(2);
    NOT_TOLD("temporary");
    DUEL(1, "", "traits: {" ON_CRIT "}", "ann attack: 20");
    TOLD("orc has 1 temporary");
    DUEL(1, "",
         "traits: {start: {when: battle starts, to: self, ongoing: 2}, knack: {when: takes damage, all_of: "
         "[{when: not crit, temp_hp: 1}]}}",
         "");
    TOLD("orc has 1 temporary");
}
