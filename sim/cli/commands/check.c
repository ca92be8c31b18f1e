/* affray check: whether a scenario is sound, what it resolves to, and what the book makes of its battles. */
#include "sim/cli/flags.h"
#include "sim/cli/inputs.h"
#include "sim/cli/layout.h"
#include "sim/run/run.h"
#include "sim/scenario/battle/budget.h"
#include "sim/scenario/document.h"
#include "sim/scenario/emit.h"

enum { MOST_BUDGETS_SHOWN = 20 };

typedef struct {
    size_t point;
    int battle, battles;
    Budget budget;
} PointBudget;

typedef struct {
    PointBudget *items;
    size_t count;
} Budgets;

static bool budgets_match(const Budget *a, const Budget *b) {
    return a->points == b->points && a->heroes == b->heroes && a->party_level == b->party_level &&
           a->unrated_count == b->unrated_count;
}

static bool is_known(const Budgets *budgets, const PointBudget *found) {
    for (size_t i = 0; i < budgets->count; i++)
        if (budgets->items[i].battle == found->battle &&
            budgets_match(&budgets->items[i].budget, &found->budget))
            return true;
    return false;
}

/* Unless `every` one is wanted, a budget is given once, at its first point, and one too many ends the search.
 */
static Budgets gather_budgets(const Scenario *scenario, bool every, Arena *arena) {
    Budgets budgets = {0};
    Arena scratch = {0};
    for (size_t point = 0; point < scenario->point_count && (every || budgets.count <= MOST_BUDGETS_SHOWN);
         point++) {
        Problems heard_before = {0};
        arena_reset(&scratch);
        const Plan *plan = scenario_plan(scenario, point, NULL, 0, &scratch, &heard_before);
        problems_free(&heard_before);
        for (int battle = 0; battle < budget_count(plan); battle++) {
            PointBudget found = {point, battle, budget_count(plan), budget_of(plan, battle)};
            if (!every && is_known(&budgets, &found)) continue;
            if (found.budget.first_unrated)
                found.budget.first_unrated = arena_format(arena, "%s", found.budget.first_unrated);
            *ARENA_PUSH(arena, budgets.items, budgets.count) = found;
        }
    }
    arena_free(&scratch);
    return budgets;
}

static void add_budget_line(const Scenario *scenario, const PointBudget *found, bool varies, Text *line) {
    const Budget *budget = &found->budget;
    text_add(line, "Budget");
    if (found->battles > 1) text_format(line, " of battle %d", found->battle + 1);
    text_format(line, ": %.4g point%s for %d hero%s of level %d", budget->points,
                budget->points == 1 ? "" : "s", budget->heroes, budget->heroes == 1 ? "" : "es",
                budget->party_level);
    if (budget->unrated_count)
        text_format(line, ", besides %d that the tables do not cover (%s)", budget->unrated_count,
                    budget->first_unrated);
    if (!varies) return;
    text_add(line, ", at ");
    grid_label(scenario->axes, scenario->axis_count, found->point, line);
}

/* Names may hold line breaks, which must not end the comment. */
static void add_comment(Text *text, Text *line) {
    for (size_t i = 0; i < line->length; i++)
        if ((unsigned char)line->chars[i] < ' ') line->chars[i] = ' ';
    text_format(text, "# %s\n", text_chars(line));
    text_free(line);
}

static void add_yaml(const Scenario *scenario, Arena *arena, Text *text) {
    emit_yaml(scenario_document(scenario, arena), text);
    text_format(text, "\n# Valid, with %zu sweep point%s.\n", scenario->point_count,
                scenario->point_count == 1 ? "" : "s");
    Budgets budgets = gather_budgets(scenario, false, arena);
    for (size_t i = 0; i < budgets.count && i < MOST_BUDGETS_SHOWN; i++) {
        Text line = {0};
        add_budget_line(scenario, &budgets.items[i], budgets.items[budgets.count - 1].point > 0, &line);
        add_comment(text, &line);
    }
    if (budgets.count > MOST_BUDGETS_SHOWN)
        text_add(text, "# There are more budgets; --json gives them all.\n");
    if (budgets.count) text_add(text, "# By the book, a fair battle has one point for each hero.\n");
}

static void put_integer(Json *json, const char *key, int64_t value) {
    json_key(json, key);
    json_integer(json, value);
}

static void add_json(const Scenario *scenario, Arena *arena, Text *text) {
    Json json = {text};
    json_open_object(&json);
    json_key(&json, "scenario");
    emit_json(scenario_document(scenario, arena), &json);
    put_integer(&json, "point_count", (int64_t)scenario->point_count);
    json_key(&json, "budgets");
    json_open_array(&json);
    Budgets budgets = gather_budgets(scenario, true, arena);
    for (size_t i = 0; i < budgets.count; i++) {
        const PointBudget *found = &budgets.items[i];
        json_open_object(&json);
        put_integer(&json, "point", (int64_t)found->point);
        put_integer(&json, "battle", found->battle + 1);
        json_key(&json, "points");
        json_number(&json, found->budget.points);
        put_integer(&json, "heroes", found->budget.heroes);
        put_integer(&json, "party_level", found->budget.party_level);
        put_integer(&json, "unrated", found->budget.unrated_count);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_close_object(&json);
    text_add_char(text, '\n');
}

static bool every_point_is_sound(const Scenario *scenario, Problems *problems) {
    Results description = run_describe(scenario);
    Results *results = run_prepare(&description, run_planner(scenario), 0, problems);
    bool sound = results != NULL;
    results_free(results);
    return sound;
}

static Status check_and_print(const Arguments *arguments, const Scenario *scenario, Problems *problems) {
    if (!every_point_is_sound(scenario, problems)) return STATUS_BAD_INPUT;
    Text text = {0};
    (flag_given(arguments, &FLAG_JSON) ? add_json : add_yaml)(scenario, arguments->arena, &text);
    text_print(&text, stdout);
    fflush(stdout);
    return STATUS_DONE;
}

static Status check(const Arguments *arguments) { return with_scenario(arguments, check_and_print); }

const Command check_command = {
    .name = "check",
    .group = GROUP_SCENARIOS,
    .summary = "Check a scenario, and print what it resolves to and its battle budget",
    .details =
        "Every point of the sweep is checked, and no fight is played. What it prints is itself a scenario, "
        "which needs no other file. Given a result file, it prints the scenario that was run.",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag *const[]){&FLAG_SET, &FLAG_SWEEP, &FLAG_FIGHTS, &FLAG_PRECISION, &FLAG_SEED,
                                   &FLAG_JSON, NULL},
    .examples =
        (const Example[]){
            {"check ford.yaml", "Every error at once, or else the scenario in full."},
            {"check ford.yaml --set 'party.*.level=5'", "The same battle's budget for another party."},
            {0},
        },
    .run = check,
};
