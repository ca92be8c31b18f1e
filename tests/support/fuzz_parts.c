#include "tests/support/fuzz_parts.h"

#include "sim/scenario/battle/phrase.h"
#include "sim/scenario/figure.h"
#include "tests/support/fuzz_scenario.h"

#include <stdlib.h>
#include <string.h>

static void require(bool holds, const char *what, const char *text) {
    if (holds) return;
    fprintf(stderr, "%s: %s\n", what, text);
    abort();
}

static void require_reads_back(const Figure *figure, Problems *problems) {
    Text written = {0};
    figure_format(figure, &written);
    const char *text = text_chars(&written);
    Figure again;
    require(figure_parse(text, (Place){"again"}, NULL, &again, problems), "it cannot be read back", text);
    require(figure_lowest(&again) == figure_lowest(figure) &&
                figure_highest(&again) == figure_highest(figure),
            "it reads back as other dice", text);
    text_free(&written);
}

static void try_figure(const char *text, Scope *scope) {
    Problems problems = {0};
    Figure figure;
    bool sound = figure_parse(text, (Place){"fuzz"}, scope, &figure, &problems);
    require(sound == !problems.error_count, "it must either be read or say why not", text);
    require(figure_lowest(&figure) <= figure_highest(&figure), "its range is upside down", text);
    if (sound) require_reads_back(&figure, &problems);
    problems_free(&problems);
}

int fuzz_dice(const uint8_t *bytes, size_t length) {
    Arena arena = {0};
    try_figure(arena_text(&arena, (const char *)bytes, length), NULL);
    arena_free(&arena);
    return 0;
}

static const char *take_line(Arena *arena, const char **rest) {
    size_t length = strcspn(*rest, "\n");
    const char *line = arena_text(arena, *rest, length);
    *rest += length + ((*rest)[length] != '\0');
    return line;
}

int fuzz_expression(const uint8_t *bytes, size_t length) {
    Arena arena = {0};
    const char *rest = arena_text(&arena, (const char *)bytes, length);
    const char *text = take_line(&arena, &rest);
    Node *vars = node_map(&arena);
    node_put_text(&arena, vars, "a", take_line(&arena, &rest));
    node_put_text(&arena, vars, "b", take_line(&arena, &rest));
    try_figure(text, &(Scope){.known = SCOPE_LEVEL | SCOPE_PARTY_LEVEL | SCOPE_ESCALATION,
                              .level = 5,
                              .party_level = 8,
                              .vars = vars});
    arena_free(&arena);
    return 0;
}

static void play_trait(Arena *arena, const char *keys, const char *phrase) {
    const char *text =
        arena_format(arena,
                     "party: {jak: {level: 1, hp: 30, ac: 15, pd: 14, md: 12,\n"
                     "  attacks: {club: {bonus: 6, damage: 1d8}}, traits: {trick: {%s: '%s'}}}}\n"
                     "foes: {orc: {level: 1, hp: 12, ac: 15, pd: 14, md: 12, count: 2,\n"
                     "  attacks: {axe: {bonus: 6, damage: 5}}}}\n",
                     keys, phrase);
    Problems problems = {0};
    Scenario *scenario = scenario_parse(text, strlen(text), "fuzz", NULL, &problems);
    if (scenario) scenario_fingerprint(scenario);
    scenario_free(scenario);
    problems_free(&problems);
}

int fuzz_phrase(const uint8_t *bytes, size_t length) {
    static const char *const KEYS[] = {
        [PHRASE_WHEN] = "damage: 2, when",
        [PHRASE_ONLY] = "when: I hit, damage: 2, only",
        [PHRASE_TO] = "when: I hit, damage: 2, to",
        [PHRASE_USES] = "when: I hit, damage: 2, uses",
        [PHRASE_UNTIL] = "when: I hit, condition: dazed, until",
    };
    Arena arena = {0};
    const char *text = arena_text(&arena, (const char *)bytes, length);
    for (PhraseKind kind = PHRASE_WHEN; kind <= PHRASE_UNTIL; kind++)
        if (phrase_is_valid(kind, text) && !strchr(text, '\'')) play_trait(&arena, KEYS[kind], text);
    arena_free(&arena);
    return 0;
}
