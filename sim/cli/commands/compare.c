/* affray compare: what does this change do? */
#include "sim/cli/flags.h"
#include "sim/cli/inputs.h"
#include "sim/cli/print_results.h"
#include "sim/cli/progress.h"
#include "sim/run/variants.h"

#include <string.h>

static const char *settings_label(Arena *arena, const ScenarioOptions *options) {
    const char *label = options->sets[0];
    for (int i = 1; i < options->set_count; i++)
        label = arena_format(arena, "%s, %s", label, options->sets[i]);
    return label;
}

/* The stem if that tells it from the others, or else the path, numbered if it is given again. */
static const char *file_label(const Arguments *arguments, int file) {
    const char *path = arguments->operands[file];
    const char *stem = path_stem(arguments->arena, path);
    bool stem_is_shared = false;
    for (int other = 0; other < arguments->operand_count; other++) {
        if (other < file && !strcmp(arguments->operands[other], path))
            return arena_format(arguments->arena, "%s (%d)", path, file + 1);
        if (other != file && !strcmp(path_stem(arguments->arena, arguments->operands[other]), stem))
            stem_is_shared = true;
    }
    return stem_is_shared ? path : stem;
}

/* With one file, --set makes the second variant. With more, it applies to all of them. */
static Status load_variants(const Arguments *arguments, Variants *variants, Problems *problems) {
    ScenarioOptions options = flags_scenario_options(arguments);
    bool sets_vary = arguments->operand_count == 1 && options.set_count;
    variants->count = arguments->operand_count + sets_vary;
    variants->scenarios = ARENA_NEW(arguments->arena, Scenario *, variants->count);
    variants->labels = ARENA_NEW(arguments->arena, const char *, variants->count);
    Status worst = STATUS_DONE;
    for (int v = 0; v < variants->count; v++) {
        ScenarioOptions own = options;
        if (sets_vary && v == 0) own.set_count = 0;
        variants->labels[v] =
            sets_vary && v ? settings_label(arguments->arena, &options) : file_label(arguments, v);
        Status status =
            input_load(arguments->operands[sets_vary ? 0 : v], &own, &variants->scenarios[v], NULL, problems);
        if (status > worst) worst = status;
    }
    return worst;
}

static Status play_and_print(const Arguments *arguments, const Variants *variants, Problems *problems) {
    if (variants->count == 1 && variants->scenarios[0]->point_count == 1)
        return usage_error(arguments,
                           "there is nothing to compare with; give a second file, --set or --sweep");
    ProgressBar bar = progress_start();
    RunOptions options = {.tick = progress_tick, .user = &bar};
    if (!flags_threads(arguments, &options.threads) || !variants_fit(variants, problems))
        return STATUS_BAD_INPUT;
    Results *results = variants_prepare(variants, options.threads, problems);
    View view;
    bool sound = results && view_read(arguments, results, &view) &&
                 variants_play(variants, results, &options, problems);
    progress_clear(&bar);
    if (sound) {
        report_problems(problems, STATUS_DONE);
        (flag_given(arguments, &FLAG_JSON) ? results_print_json : results_print_table)(results, &view);
        fflush(stdout);
        results_print_caveats(results);
    }
    results_free(results);
    return sound ? STATUS_DONE : STATUS_BAD_INPUT;
}

static Status compare(const Arguments *arguments) {
    Problems problems = {0};
    Variants variants = {0};
    Status status = load_variants(arguments, &variants, &problems);
    if (status == STATUS_DONE) status = play_and_print(arguments, &variants, &problems);
    for (int v = 0; v < variants.count; v++)
        if (variants.scenarios[v]) scenario_free(variants.scenarios[v]);
    return report_problems(&problems, status);
}

const Command compare_command = {
    .name = "compare",
    .group = GROUP_STUDY,
    .summary = "Measure what a change does",
    .details =
        "Plays each variant on the same dice and gives its differences from the first. One file with --set "
        "makes two variants: the file, and the file with those settings. With several files, --set applies "
        "to all. Variants that share a sweep are compared at each of its points. --precision is for the "
        "difference.",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .flags = (const Flag *const[]){&FLAG_SET, &FLAG_SWEEP, &FLAG_FIGHTS, &FLAG_PRECISION, &FLAG_SEED,
                                   &FLAG_METRICS, &FLAG_ALL, &FLAG_JSON, &FLAG_THREADS, NULL},
    .examples =
        (const Example[]){
            {"compare fight.yaml --set rules.honorable=on", "What does honorable combat change?"},
            {"compare old.yaml new.yaml --precision 0.2%",
             "The difference in win rate, to a fifth of a point."},
            {"compare fight.yaml --sweep rules.stunts.rate=0%,25%,50%", "Each value against the first."},
            {0},
        },
    .run = compare,
};
