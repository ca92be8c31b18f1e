/* affray solve: what value gets me there, or breaks even? */
#include "sim/cli/flags.h"
#include "sim/cli/inputs.h"
#include "sim/cli/print_results.h"
#include "sim/cli/progress.h"
#include "sim/cli/study_report.h"

static const Flag FLAG_VARY = {"vary", "PATH",
                               "the setting to move; all that a * matches get the same value"};
static const Flag FLAG_TARGET = {"target", "METRIC=VALUE",
                                 "what to reach, such as win_rate=70%; or hp_lost=same"};
static const Flag FLAG_FROM = {"from", "VALUE", "the lowest value to try"};
static const Flag FLAG_TO = {"to", "VALUE", "the highest value to try"};
static const Flag FLAG_STEP = {"step", "VALUE", "the distance between neighbouring values (1, or 1%)"};

/* The file without its --set, or NULL. It need not be sound unless `same` asks for it. */
static Scenario *load_unchanged(const char *path, ScenarioOptions options) {
    if (!options.set_count) return NULL;
    options.set_count = 0;
    Scenario *scenario = NULL;
    Problems ignored = {0};
    input_load(path, &options, &scenario, NULL, &ignored);
    problems_free(&ignored);
    return scenario;
}

static Status solve_and_print(const Arguments *arguments, const Scenario *scenario, const Scenario *unchanged,
                              Problems *problems) {
    ProgressBar bar = progress_start();
    RunOptions options = {.tick = progress_tick, .user = &bar};
    if (!flags_threads(arguments, &options.threads)) return STATUS_BAD_INPUT;
    Question question = {flag_value(arguments, &FLAG_VARY), flag_value(arguments, &FLAG_TARGET),
                         flag_value(arguments, &FLAG_FROM), flag_value(arguments, &FLAG_TO),
                         flag_value(arguments, &FLAG_STEP), unchanged};
    Results description = run_describe(scenario);
    Results *about = run_prepare(&description, run_planner(scenario), options.threads, problems);
    Solution solution;
    bool sound = about && solve(scenario, &question, &options, &solution, arguments->arena, problems);
    progress_clear(&bar);
    if (sound) {
        report_problems(problems, STATUS_DONE);
        (flag_given(arguments, &FLAG_JSON) ? solve_print_json : solve_print_table)(about, &solution);
        fflush(stdout);
        results_print_caveats(about);
    }
    results_free(about);
    return sound ? STATUS_DONE : STATUS_BAD_INPUT;
}

static Status run(const Arguments *arguments) {
    if (!flag_given(arguments, &FLAG_VARY) || !flag_given(arguments, &FLAG_TARGET))
        return usage_error(arguments,
                           "say what to move and what to reach: --vary PATH --target METRIC=VALUE");
    Problems problems = {0};
    ScenarioOptions options = flags_scenario_options(arguments);
    Scenario *scenario = NULL;
    Status status = input_load(arguments->operands[0], &options, &scenario, NULL, &problems);
    if (status != STATUS_DONE) return report_problems(&problems, status);
    Scenario *unchanged = load_unchanged(arguments->operands[0], options);
    status = solve_and_print(arguments, scenario, unchanged, &problems);
    scenario_free(unchanged);
    scenario_free(scenario);
    return report_problems(&problems, status);
}

const Command solve_command = {
    .name = "solve",
    .group = GROUP_STUDY,
    .summary = "Find the value that reaches a target, or breaks even",
    .details =
        "Scans the setting's range, narrows down each crossing, and confirms it on fresh fights. It says so "
        "if "
        "the metric jumps over the target, never reaches it, or meets it more than once. Each point of a "
        "sweep "
        "gets its own answer. Dice keep their dice and move their flat part, and their value is their "
        "mean.\n\n"
        "METRIC=same breaks even with the point that `against` names or, with no `against`, with the file as "
        "it is without --set.",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag *const[]){&FLAG_VARY, &FLAG_TARGET, &FLAG_FROM, &FLAG_TO, &FLAG_STEP, &FLAG_SET,
                                   &FLAG_SWEEP, &FLAG_FIGHTS, &FLAG_PRECISION, &FLAG_SEED, &FLAG_JSON,
                                   &FLAG_THREADS, NULL},
    .examples =
        (const Example[]){
            {"solve fight.yaml --vary foes.ogre.hp --target win_rate=70%", "How tough may the ogre be?"},
            {"solve fight.yaml --set rules.honorable=on --vary foes.orcs.count --target hp_lost=same",
             "How many orcs make an honorable fight cost as much as this one?"},
            {0},
        },
    .run = run,
};
