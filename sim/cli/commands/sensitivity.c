/* affray sensitivity: which settings matter most? */
#include "sim/cli/flags.h"
#include "sim/cli/inputs.h"
#include "sim/cli/print_results.h"
#include "sim/cli/progress.h"
#include "sim/cli/study_report.h"
#include "sim/scenario/goals.h"

static const Flag FLAG_METRIC = {"metric", "NAME",
                                 "what to watch, such as hp_lost (the game's first: win_rate)"};
static const Flag FLAG_VARY = {
    "vary", "PATH", "step only the settings at or under this path; '*' is every one", .repeats = true};

/* An axis that --at leaves open takes its first value. */
static bool read_question(const Arguments *arguments, const Scenario *scenario, Sensitivity *sensitivity,
                          Problems *problems) {
    const int *at = view_read_at(arguments, scenario->axes, scenario->axis_count);
    if (!at) return false;
    const char *metric = flag_value(arguments, &FLAG_METRIC);
    FlagValues patterns = flag_values(arguments, &FLAG_VARY);
    *sensitivity =
        (Sensitivity){.metric = metric ? goals_find_metric(scenario, metric, (Place){"--metric"}, problems)
                                       : scenario->game->metrics,
                      .patterns = patterns.values,
                      .pattern_count = patterns.count};
    for (int a = 0; a < scenario->axis_count; a++)
        sensitivity->point =
            sensitivity->point * (size_t)scenario->axes[a].count + (size_t)(at[a] < 0 ? 0 : at[a]);
    return sensitivity->metric != NULL;
}

static Status measure_and_print(const Arguments *arguments, const Scenario *scenario, Problems *problems) {
    ProgressBar bar = progress_start();
    RunOptions options = {.tick = progress_tick, .user = &bar};
    Sensitivity sensitivity;
    bool sound = flags_threads(arguments, &options.threads) &&
                 read_question(arguments, scenario, &sensitivity, problems) &&
                 sensitivity_measure(scenario, &options, &sensitivity, arguments->arena, problems);
    progress_clear(&bar);
    const Plan *plan =
        sound ? scenario_plan(scenario, sensitivity.point, NULL, 0, arguments->arena, problems) : NULL;
    if (!plan) return STATUS_BAD_INPUT;
    Results about = run_describe(scenario);
    about.unmodelled = plan->unmodelled;
    about.unmodelled_count = plan->unmodelled_count;
    report_problems(problems, STATUS_DONE);
    if (flag_given(arguments, &FLAG_JSON))
        sensitivity_print_json(&about, &sensitivity);
    else
        sensitivity_print_table(&about, &sensitivity, flag_given(arguments, &FLAG_ALL));
    fflush(stdout);
    results_print_caveats(&about);
    return STATUS_DONE;
}

static Status run(const Arguments *arguments) { return with_scenario(arguments, measure_and_print); }

const Command sensitivity_command = {
    .name = "sensitivity",
    .group = GROUP_STUDY,
    .summary = "Rank the settings that move a metric most",
    .details =
        "Steps each setting down and up, on the same dice. Hit points and damage step by a tenth, shares by "
        "10 "
        "points, and all else by 1. Without --vary it steps the creatures' figures, their attacks, the rules "
        "and the tactics, but not the insides of powers, traits and tables. In a sweep, an axis that --at "
        "leaves open takes its first value.",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .flags =
        (const Flag *const[]){&FLAG_METRIC, &FLAG_VARY, &FLAG_AT, &FLAG_ALL, &FLAG_SET, &FLAG_SWEEP,
                              &FLAG_FIGHTS, &FLAG_PRECISION, &FLAG_SEED, &FLAG_JSON, &FLAG_THREADS, NULL},
    .examples =
        (const Example[]){
            {"sensitivity fight.yaml", "What decides who wins?"},
            {"sensitivity fight.yaml --metric hp_lost --vary foes.ogre",
             "Which of the ogre's figures hurt most?"},
            {0},
        },
    .run = run,
};
