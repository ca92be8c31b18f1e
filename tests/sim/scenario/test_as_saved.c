/* Files as people save and type them. */
#include "sim/base/utf8.h"
#include "tests/sim/scenario/loading.h"

static const char CLEAN[] = "party:\n"
                            "  zoé:\n    hp: 30\n    ac: 15\n    pd: 14\n    md: 12\n    initiative: -1\n"
                            "    attacks:\n      club: {bonus: 6, vs: pd, damage: 1d8+4}\n"
                            "foes:\n  orc: {" FIGURES "}\n"
                            "rules:\n  mass_combat: {ally_dice: 1, cost: lose_die}\n";

static const char *replaced(const char *text, const char *old, const char *new) {
    Text changed = {0};
    cr_assert(strstr(text, old));
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        text_format(&changed, "%.*s%s", (int)(found - text), text, new);
    text_add(&changed, text);
    return kept(&changed);
}

static void expect_clean_result(const char *bytes, size_t length) {
    Problems problems = {0};
    Scenario *scenario = scenario_parse(bytes, length, "saved.yaml", NULL, &problems);
    cr_assert(scenario, "%s", text_chars(&problems.errors));
    cr_expect_eq(scenario_fingerprint(scenario), scenario_fingerprint(load(CLEAN, NULL)), "%s", bytes);
    scenario_free(scenario);
    problems_free(&problems);
}

Test(as_saved, other_spellings_give_the_clean_result) {
    static const char *const CHANGES[][2] = {
        {"party:", "\xEF\xBB\xBFparty:"},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "  # note\n\n"},
        {"party:", "---\nPARTY:"},
        {"mass_combat", "Mass Combat"},
        {"lose_die", "Lose-Die"},
        {"vs: pd", "VS: PD"},
        {"1d8+4", "1D8 + 4"},
        {"-1", "−1"},
        {"-1", "–1"},
        {" ", "\xC2\xA0"},
        {"zoé", "zoe\xCC\x81"},
        {"zoé", "ZOÉ"},
        {"zoé", "zo\xE9"},
        {"1d8+4", "“1d8+4”"},
        {"30", "\"30\""},
        {"30", "30.0"},
        {"hp: ", "hp:\t"},
        {"lose_die}\n", "lose_die}\n---\n"},
    };
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        const char *text = replaced(CLEAN, CHANGES[i][0], CHANGES[i][1]);
        expect_clean_result(text, strlen(text));
    }
}

Test(as_saved, utf_16_gives_the_clean_result) {
    for (int form = 0; form < 4; form++) {
        bool big_endian = form & 1;
        const char *text = arena_format(test_arena(), "%s%s", form & 2 ? "\xEF\xBB\xBF" : "", CLEAN);
        char bytes[2 * sizeof CLEAN + 8] = "";
        size_t length = 0;
        for (uint32_t character = 0; *text; length += 2) {
            text += utf8_read(text, strlen(text), &character);
            bytes[length + big_endian] = (char)(character & 0xFF);
            bytes[length + !big_endian] = (char)(character >> 8);
        }
        expect_clean_result(bytes, length);
    }
}

Test(as_saved, json_gives_the_clean_result) {
    Text json = {0};
    scenario_json(load(CLEAN, NULL), &json);
    const char *text =
        replaced(replaced(replaced(kept(&json), "é", "\\u00e9"), "{", "{\r\n\t"), "\": ", "\":");
    expect_clean_result(text, strlen(text));
}

Test(as_saved, slips_get_a_message_that_names_the_cause) {
    static const char *const SLIPS[][3] = {
        {"    hp: 30\n", "\thp: 30\n", "test.yaml:3:1: a tab cannot indent YAML"},
        {"    hp: 30\n", "    hp:30\n", "test.yaml:3:5: a space is missing after the colon; write `hp: 30`"},
        {"    md: 12\n", "    md:12\n", "test.yaml:6:5: a space is missing after the colon"},
        {"{hp: 30", "{hp:30", "a space is missing after the colon"},
        {"    hp: 30\n", "    hp: 1,000\n", "`1,000` has a comma between thousands; write `1000`"},
        {"{hp: 30", "{hp: 1,000", "a comma between thousands"},
        {"ally_dice: 1", "stunt_clears: 0,5", "`0,5` has a decimal comma; write `0.5`"},
        {"rules:", "fights: 10,000\nrules:", "a comma between thousands"},
        {"rules:", "---\nrules:", "a second document starts here"},
        {"    ac: 15\n", "    ac: 15\n    HP: 31\n", "test.yaml:5:5: duplicate key `HP`, first on line 3"},
        {"    ac: 15\n", "   ac: 15\n", "check its indentation"},
        {"1d8+4}", "1d8+4", "in the brackets that open on line 9"},
        {"party:", "```yaml\nparty:", "belongs to Markdown"},
        {"club", "cl\xFF", "save the file as plain text in UTF-8"},
        {"    hp: 30\n", "    hp:\n", "`hp` has no value"},
    };
    for (int i = 0; i < COUNT_OF(SLIPS); i++) refused(replaced(CLEAN, SLIPS[i][0], SLIPS[i][1]), SLIPS[i][2]);
    refused("", "this file is empty");
    refused("- a list\n", "keys with values");
}

Test(as_saved, every_error_comes_in_one_go_with_its_place) {
    Loaded loaded = try_load("party:\n  jak: {hp: 30, ac: 15, pd: 14, md: 12, initative: 2}\n"
                             "foes:\n  orc: {use: baselin}\n  rat: {hp: 0, ac: 1, pd: 1}\n"
                             "rules: {ambush: fose}\nfigths: 5\nseed: x\n",
                             NULL);
    expect_contains(loaded.errors,
                    "test.yaml:2:41: unknown key `initative` in this creature; did you mean `initiative`?");
    expect_contains(loaded.errors, "test.yaml:4:14: the library has no `baselin`; did you mean `baseline`?");
    expect_contains(loaded.errors, "test.yaml:5:13: `hp` is 0, which is out of range");
    expect_contains(loaded.errors, "test.yaml:5:3: `rat` needs `md`");
    expect_contains(loaded.errors, "test.yaml:6:17: `ambush` cannot be `fose`; did you mean `foes`?");
    expect_contains(loaded.errors,
                    "test.yaml:7:1: unknown key `figths` in this scenario; did you mean `fights`?");
    expect_contains(loaded.errors, "test.yaml:8:7: `seed` must be a whole number");
}
