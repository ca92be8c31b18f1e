/* A mistake in an ability is refused at its place, with what may stand there. */
#include "tests/sim/scenario/loading.h"

static void refused_ability(const char *ability, const char *words) {
    const char *text =
        arena_format(test_arena(), PARTY_LINE "foes:\n  orc: {" FIGURES ",\n    %s}\n", ability);
    refused(text, "test.yaml:4:");
    refused(text, words);
}

Test(phrases, a_wrong_word_gets_the_words_that_may_stand_there) {
    refused_ability("traits: {a: {when: is hitt, damage: 1}}", "hit");
    refused_ability("traits: {a: {when: hits and blorp, damage: 1}}", "escalation");
    refused_ability("traits: {a: {when: hits and vs luck, damage: 1}}", "pd");
    refused_ability("traits: {a: {when: hits and escalation high, damage: 1}}", "even");
    refused_ability("powers: {a: {to: everybody, heal: 1}}", "allies");
    refused_ability("powers: {a: {uses: sometimes, heal: 1}}", "recharge");
    refused_ability("powers: {a: {uses: 2 per week, heal: 1}}", "battle");
    refused_ability("powers: {a: {condition: dazzled}}", "dazed");
    refused_ability("powers: {a: {condition: dazed, until: tuesday}}", "end of battle");
}

Test(phrases, a_name_must_be_the_creatures_own) {
    refused_ability("powers: {a: {attack: clab}}", "club");
    refused_ability("counters: {ki: {}}, powers: {a: {add: {chi: 1}}}", "ki");
    refused_ability("powers: {a: {summon: pet}}", "`summons`");
}

Test(phrases, what_could_never_take_effect_is_refused) {
    refused_ability("powers: {a: {when: natural 16+, heal: 1}}", "asks about a roll");
    refused_ability("traits: {a: {when: would be attacked and natural above con, heal: 1}}",
                    "asks about a roll");
    refused_ability("traits: {a: {when: ally is hit, redirect: true}}",
                    "needs the event `would be attacked`");
    refused_ability("traits: {a: {when: is hit and save against stuck, heal: 1}}", "asks about a save");
    refused_ability("powers: {a: {when: round 1}}", "does nothing");
    refused_ability("powers: {a: {heal: 1, until: save}}", "`until` needs");
    refused_ability("powers: {a: {uses: interrupt, heal: 1}}", "needs an event");
    refused_ability("powers: {a: {to: attacker, damage: 1}}", "there is no `attacker`");
    refused_ability("traits: {a: {heal: 1}}", "a trait with no event");
    refused(PARTY_LINE "foes: {orc: {use: baseline, attacks: {flail: {bonus: 1, to: creatures}}}}\n",
            "reaches only enemies");
}
