#include "sim/import/proof.h"

#include "sim/import/readers/readers.h"
#include "sim/import/translate/monster.h"
#include "sim/scenario/emit.h"
#include "sim/scenario/scenario.h"

#include <string.h>

static const char TRIAL[] = "party:\n"
                            "  hero: {hp: 1, ac: 1, pd: 1, md: 1, attacks: {blow: {bonus: 0, damage: 1}}}\n"
                            "foes:\n"
                            "  it: ";

static const char *fault_with(Arena *arena, const Text *text, const char *setting) {
    Problems problems = {0};
    Place place = {"import"};
    Scenario *scenario =
        scenario_parse(text->chars, text->length, place.file, &(ScenarioOptions){&setting, 1}, &problems);
    const char *fault = scenario ? NULL : first_error(arena, &problems, &place);
    if (scenario) scenario_free(scenario);
    problems_free(&problems);
    return fault;
}

/* It must be sound both with its nastier specials and without them. */
const char *creature_fault(Arena *arena, const Node *creature) {
    Text text = {0};
    text_add(&text, TRIAL);
    emit_yaml_line(creature, &text);
    const char *fault = fault_with(arena, &text, "rules.nastier=false");
    if (!fault && strstr(text.chars, "nastier")) fault = fault_with(arena, &text, "rules.nastier=true");
    text_free(&text);
    return fault;
}

static const Node *try_monster(Arena *arena, const Grammar *grammar, const StatBlock *block,
                               const bool *left_out, const char **fault) {
    const Node *monster = monster_of(arena, grammar, block, left_out, fault);
    if (monster) *fault = creature_fault(arena, monster);
    return *fault ? NULL : monster;
}

static const char *size_fault(Arena *arena, const StatBlock *block) {
    if (block->line_count > BLOCK_MAX_LINES)
        return arena_format(arena, "it has %d lines, and a stat block may have %d", block->line_count,
                            BLOCK_MAX_LINES);
    size_t longest = strlen(block->name) + strlen(block->kind) + strlen(block->type);
    for (int i = 0; i < block->line_count; i++) {
        size_t length = strlen(block->lines[i].label) + strlen(block->lines[i].text);
        if (length > longest) longest = length;
    }
    if (longest <= BLOCK_LONGEST_LINE) return NULL;
    return arena_format(arena, "one of its lines has %zu bytes, and a line may have %d", longest,
                        BLOCK_LONGEST_LINE);
}

const Node *sound_monster_of(Arena *arena, const Grammar *grammar, const StatBlock *block,
                             const char **fault) {
    *fault = size_fault(arena, block);
    if (*fault) return NULL;
    bool left_out[BLOCK_MAX_LINES] = {0};
    const Node *monster = try_monster(arena, grammar, block, left_out, fault);
    if (monster) return monster;
    /* Start again from the bare figures, and let in each line that does no harm. */
    for (int i = 0; i < block->line_count; i++) left_out[i] = true;
    if (!try_monster(arena, grammar, block, left_out, fault)) return NULL;
    for (int i = 0; i < block->line_count; i++) {
        Arena scratch = {0};
        left_out[i] = false;
        left_out[i] = !try_monster(&scratch, grammar, block, left_out, fault);
        arena_free(&scratch);
    }
    return try_monster(arena, grammar, block, left_out, fault);
}
