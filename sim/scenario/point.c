/* From a scenario to the plan of one point. */
#include "sim/scenario/battle/compile.h"
#include "sim/scenario/side_game.h"
#include "sim/scenario/tree.h"

enum { MOST_VALUES_TRIED = 16 };

Resolver tree_resolver(const ScenarioTree *tree, Arena *arena, Problems *problems) {
    return (Resolver){arena, problems, &tree->library, &tree->defaults};
}

static void add_all(Arena *arena, Assignments *all, Assignments more) {
    for (int i = 0; i < more.count; i++) *ARENA_PUSH(arena, all->items, all->count) = more.items[i];
}

Assignments tree_assignments(const Scenario *scenario, size_t point, Arena *arena) {
    Assignments all = {0};
    size_t stride = scenario->point_count;
    for (int a = 0; a < scenario->axis_count; a++) {
        const AxisEffect *effect = &scenario->tree->effects[a];
        stride /= (size_t)scenario->axes[a].count;
        size_t index = point / stride % (size_t)scenario->axes[a].count;
        if (effect->cases) add_all(arena, &all, effect->cases[index]);
        for (int p = 0; p < effect->path_count; p++)
            *ARENA_PUSH(arena, all.items, all.count) =
                (Assignment){effect->paths[p], effect->values->children[index]};
    }
    add_all(arena, &all, scenario->tree->sets);
    return all;
}

const Node *tree_at(const Scenario *scenario, size_t point, const char *const *sets, int set_count,
                    Arena *arena, Problems *problems) {
    const ScenarioTree *tree = scenario->tree;
    Assignments all = tree_assignments(scenario, point, arena);
    for (int i = 0; i < set_count; i++) {
        Assignment further;
        if (assignment_parse(arena, sets[i], "--set", false, &further, problems))
            *ARENA_PUSH(arena, all.items, all.count) = further;
    }
    Resolver resolver = tree_resolver(tree, arena, problems);
    const Node *root = assign_all(&resolver, tree->resolved, tree->table, all, NULL);
    return resolver.visited < NODE_MAX_COUNT ? root : NULL;
}

const Plan *tree_compile(const Scenario *scenario, const Node *root, Readings *readings, Arena *arena,
                         Problems *problems) {
    Scope scope = {0};
    Reader reader = {arena, problems, &scope, &scenario->tree->library, readings};
    const Game *game = scenario->game;
    return game->settings ? side_game_compile(&reader, root, game) : battle_compile(&reader, root);
}

const Plan *scenario_plan(const Scenario *scenario, size_t point, const char *const *sets, int set_count,
                          Arena *arena, Problems *problems) {
    int errors_before = problems->error_count;
    const Node *root = tree_at(scenario, point, sets, set_count, arena, problems);
    const Plan *plan = root ? tree_compile(scenario, root, NULL, arena, problems) : NULL;
    return problems->error_count == errors_before ? plan : NULL;
}

static bool could_turn_on(const Path *path, const Path *beaten) {
    return path->count < beaten->count && paths_overlap(path, beaten);
}

static bool some_axis_could_turn_on(const Scenario *scenario, const Path *beaten) {
    for (int a = 0; a < scenario->axis_count; a++) {
        const AxisEffect *effect = &scenario->tree->effects[a];
        for (int p = 0; p < effect->path_count; p++)
            if (could_turn_on(effect->paths[p], beaten)) return true;
        for (int c = 0; effect->cases && c < effect->values->count; c++)
            for (int i = 0; i < effect->cases[c].count; i++)
                if (could_turn_on(effect->cases[c].items[i].path, beaten)) return true;
    }
    return false;
}

static void warn_of_idle_paths(const Scenario *scenario, size_t point, Arena *arena, Problems *problems) {
    const ScenarioTree *tree = scenario->tree;
    Assignments all = tree_assignments(scenario, point, arena);
    AssignOutcome *outcomes = ARENA_NEW(arena, AssignOutcome, all.count);
    Resolver resolver = tree_resolver(tree, arena, problems);
    assign_all(&resolver, tree->resolved, tree->table, all, outcomes);
    for (int i = 0; i < all.count; i++) {
        const Path *path = all.items[i].path;
        if (outcomes[i] == ASSIGN_BEATEN && !some_axis_could_turn_on(scenario, path))
            warning(problems, path->place,
                    "`%s` changes nothing, since it lies beneath something that is `off`", path->text);
    }
}

static void try_point(const Scenario *scenario, size_t point, Arena *arena, Problems *problems) {
    arena_reset(arena);
    if (scenario_plan(scenario, point, NULL, 0, arena, problems))
        warn_of_idle_paths(scenario, point, arena, problems);
}

void tree_check(const Scenario *scenario, Problems *problems) {
    Arena arena = {0};
    try_point(scenario, 0, &arena, problems);
    size_t stride = scenario->point_count;
    for (int a = 0; a < scenario->axis_count; a++) {
        size_t count = (size_t)scenario->axes[a].count;
        stride /= count;
        for (size_t i = 1; i < count && i < MOST_VALUES_TRIED; i++)
            try_point(scenario, i * stride, &arena, problems);
        if (count > MOST_VALUES_TRIED) try_point(scenario, (count - 1) * stride, &arena, problems);
    }
    arena_free(&arena);
}
