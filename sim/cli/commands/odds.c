/* affray odds: exact hit chances, mean damage, stunts and opposed checks. */
#include "sim/cli/flags.h"
#include "sim/cli/inputs.h"
#include "sim/cli/layout.h"
#include "sim/cli/print_odds.h"
#include "sim/cli/print_results.h"
#include "sim/cli/view.h"

static void add_json(Text *text, Arena *arena, const Scenario *scenario, size_t point, const Day *day) {
    Json json = {text};
    json_open_object(&json);
    json_key(&json, "name");
    json_string(&json, scenario->name);
    json_key(&json, "at");
    json_point(&json, scenario->axes, scenario->axis_count, point);
    json_key(&json, "battles");
    json_open_array(&json);
    for (int i = 0; i < day->battle_count; i++) {
        Odds odds = odds_of(arena, &day->battles[i]);
        json_open_object(&json);
        odds_in_json(&json, day, &day->battles[i], &odds);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_close_object(&json);
    text_add_char(text, '\n');
}

static void add_words(Text *text, Arena *arena, const Scenario *scenario, size_t point, const Day *day) {
    if (scenario->name && *scenario->name) text_format(text, "%s\n", scenario->name);
    text_format(text, "Exact odds as %s battle opens%s", day->is_day ? "each" : "the",
                scenario->axis_count ? ", at " : "");
    grid_label(scenario->axes, scenario->axis_count, point, text);
    text_add_char(text, '\n');
    for (int i = 0; i < day->battle_count; i++) {
        const Battle *battle = &day->battles[i];
        if (day->is_day)
            text_format(text, "\n== Battle %s%s%s\n", battle->label, *battle->name ? ": " : "", battle->name);
        Odds odds = odds_of(arena, battle);
        odds_in_words(text, day, battle, &odds);
    }
}

static Status print_odds(const Arguments *arguments, const Scenario *scenario, Problems *problems) {
    if (scenario->game != &battle_game) {
        complain("odds are for battles; `affray run` plays %s", scenario->game->name);
        return STATUS_BAD_INPUT;
    }
    size_t point = 0;
    if (!view_read_point(arguments, scenario->axes, scenario->axis_count, &point)) return STATUS_BAD_INPUT;
    const Plan *plan = scenario_plan(scenario, point, NULL, 0, arguments->arena, problems);
    if (!plan) return STATUS_BAD_INPUT;
    Text text = {0};
    (flag_given(arguments, &FLAG_JSON) ? add_json : add_words)(&text, arguments->arena, scenario, point,
                                                               plan->rules);
    text_print(&text, stdout);
    return STATUS_DONE;
}

static Status odds(const Arguments *arguments) { return with_scenario(arguments, print_odds); }

const Command odds_command = {
    .name = "odds",
    .group = GROUP_STUDY,
    .summary = "Work out exact hit chances, mean damage, stunts and opposed checks",
    .details = "Nothing is sampled. The odds are those of the battle's opening, when nobody is hurt, engaged "
               "or under any "
               "effect. Damage counts crits, misses, resistance, standing modifiers, and triggers that "
               "depend only on the "
               "roll; traits that an event sets off are left out. In a sweep, an axis that --at leaves open "
               "takes its "
               "first value.",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag *const[]){&FLAG_AT, &FLAG_SET, &FLAG_SWEEP, &FLAG_JSON, NULL},
    .examples =
        (const Example[]){
            {"odds fight.yaml", "Every attack against every enemy, at each face of the escalation die."},
            {"odds fight.yaml --set rules.stunts.opposed=true", "With monsters rolling against stunts."},
            {0},
        },
    .run = odds,
};
