/* affray show: a result file, printed as its run printed it. */
#include "sim/cli/flags.h"
#include "sim/cli/print_results.h"
#include "sim/cli/result_files.h"

static Status show(const Arguments *arguments) {
    Results *results = NULL;
    Status status = result_file_read(arguments->operands[0], &results);
    if (status != STATUS_DONE) return status;
    View view;
    if (view_read(arguments, results, &view)) {
        (flag_given(arguments, &FLAG_JSON) ? results_print_json : results_print_table)(results, &view);
        fflush(stdout);
        results_print_caveats(results);
    } else {
        status = STATUS_BAD_INPUT;
    }
    results_free(results);
    return status;
}

const Command show_command = {
    .name = "show",
    .group = GROUP_RESULTS,
    .summary = "Print a result file",
    .details =
        "Prints what the run printed, or another part of what it saved. It takes checkpoints and shards too.",
    .operands = "RESULTS.h5",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag *const[]){&FLAG_AT, &FLAG_METRICS, &FLAG_ALL, &FLAG_JSON, NULL},
    .examples =
        (const Example[]){
            {"show falls.h5", "The run's table."},
            {"show falls.h5 --metrics falls,hero_deaths,entry_damage_dealt", "Other columns."},
            {"show falls.h5 --at honorable_fall_at=33%", "One point in full."},
            {0},
        },
    .run = show,
};
