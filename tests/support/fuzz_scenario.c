#include "tests/support/fuzz_scenario.h"

#include "sim/run/player.h"
#include "sim/scenario/document.h"
#include "sim/scenario/emit.h"

#include <stdlib.h>
#include <string.h>

enum { POINTS_PLAYED = 12, FIGHTS_PLAYED = 3, MOST_POINTS_WRITTEN = 2000 };

static uint64_t mixed(uint64_t digest, uint64_t value) { return (digest ^ value) * 0x100000001B3; }

static uint64_t point_fingerprint(const Scenario *scenario, size_t point, uint64_t digest) {
    Arena arena = {0};
    Problems problems = {0};
    const Plan *plan = scenario_plan(scenario, point, NULL, 0, &arena, &problems);
    for (uint64_t fight = 0; plan && fight < FIGHTS_PLAYED; fight++) {
        Trial trial = {scenario->seed, fight, .scratch = player_scratch(&arena, plan->game)};
        int64_t *row = ARENA_NEW(&arena, int64_t, plan_row_width(plan));
        if (!plan->game->play(plan->rules, &trial, row)) break;
        for (int i = 0; i < plan_row_width(plan); i++) digest = mixed(digest, (uint64_t)row[i]);
    }
    problems_free(&problems);
    arena_free(&arena);
    return mixed(digest, plan != NULL);
}

uint64_t scenario_fingerprint(const Scenario *scenario) {
    uint64_t digest = point_fingerprint(scenario, scenario->point_count - 1, scenario->point_count);
    for (size_t point = 0; point + 1 < scenario->point_count && point < POINTS_PLAYED; point++)
        digest = point_fingerprint(scenario, point, digest);
    return digest;
}

static void require(bool holds, const char *what, const char *text, const Problems *problems) {
    if (holds) return;
    fprintf(stderr, "%s\n%s\n", what, text);
    problems_print(problems, stderr);
    abort();
}

static void require_same(const Scenario *scenario, const Text *written, const Text *json) {
    Problems problems = {0};
    Scenario *again = scenario_parse(text_chars(written), written->length, "again", NULL, &problems);
    require(again, "what it resolves to is refused:", text_chars(written), &problems);
    Text json_again = {0};
    scenario_json(again, &json_again);
    if (strcmp(text_chars(json), text_chars(&json_again)) != 0) fprintf(stderr, "%s\n", text_chars(json));
    require(strcmp(text_chars(json), text_chars(&json_again)) == 0,
            "that resolves again to this:", text_chars(&json_again), &problems);
    require(scenario_fingerprint(scenario) == scenario_fingerprint(again),
            "what it resolves to plays otherwise:", text_chars(written), &problems);
    text_free(&json_again);
    scenario_free(again);
    problems_free(&problems);
}

/* Random bytes must not go reading this machine's files. */
static bool has_include(const char *text, size_t length) {
    Arena arena = {0};
    Problems problems = {0};
    bool found = node_get(node_parse(&arena, text, length, "fuzz", &problems), "include") != NULL;
    problems_free(&problems);
    arena_free(&arena);
    return found;
}

int fuzz_scenario(const uint8_t *bytes, size_t length) {
    const char *text = (const char *)bytes;
    if (has_include(text, length)) return 0;
    Problems problems = {0};
    Scenario *scenario = scenario_parse(text, length, "fuzz", NULL, &problems);
    require(!scenario == (problems.errors.length > 0), "it must either load or say why not", "", &problems);
    if (scenario && scenario->point_count <= MOST_POINTS_WRITTEN) {
        Arena arena = {0};
        Text json = {0};
        Text yaml = {0};
        scenario_json(scenario, &json);
        emit_yaml(scenario_document(scenario, &arena), &yaml);
        require_same(scenario, &json, &json);
        require_same(scenario, &yaml, &json);
        text_free(&json);
        text_free(&yaml);
        arena_free(&arena);
    }
    scenario_free(scenario);
    problems_free(&problems);
    return 0;
}
