/* Commands, flags, help and standard output. */
#include "sim/cli/layout.h"
#include "tests/support/duel.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>
#include <string.h>

Test(frame, every_command_has_help_with_examples_that_fits_the_page) {
#define ENTRY(name) #name,
    static const char *const NAMES[] = {
#include "commands.inc"
    };
#undef ENTRY
    const char *overview = AFFRAY_OK("--help").out;
    for (int c = 0; c < COUNT_OF(NAMES); c++) {
        expect_contains(overview, arena_format(test_arena(), "\n  %s ", NAMES[c]));
        const char *help = AFFRAY_OK(NAMES[c], "--help").out;
        expect_contains(help, "Examples:\n  affray ");
        cr_expect_str_eq(AFFRAY_OK("help", NAMES[c]).out, help);
    }
    expect_fits_page(overview);
    expect_fits_page(AFFRAY_OK("run", "-h").out);
    cr_expect_str_eq(AFFRAY_OK("--version").out, "affray " AFFRAY_VERSION "\n");
}

Test(frame, mistakes_are_refused_with_a_way_forward) {
    scratch_write_duel("duel.yaml", "");
    expect_failure(program_run((const char *const[]){NULL}), 2, "Usage");
    expect_failure(AFFRAY("replya"), 2, "did you mean `replay`?");
    expect_failure(AFFRAY("duel.yaml"), 2, "affray run duel.yaml");
    expect_failure(AFFRAY("run"), 2, "affray run FILE...");
    expect_failure(AFFRAY("run", "duel.yaml", "--fihgts=5"), 2, "did you mean --fights?");
    expect_failure(AFFRAY("run", "duel.yaml", "--fights"), 2, "needs a value");
    expect_failure(AFFRAY("run", "duel.yaml", "--json=no"), 2, "takes no value");
    expect_failure(AFFRAY("run", "duel.yaml", "--seed", "1", "--seed", "2"), 2, "twice");
    expect_failure(AFFRAY("run", "duel.yaml", "--threads", "0"), 2, "from 1 to");
    expect_failure(AFFRAY("run", "duel.yaml", "--threads", "2x"), 2, "`2x`");
    expect_failure(AFFRAY("run", "duel.yaml", "--metrics", "winrate"), 2, "did you mean win_rate?");
    expect_failure(AFFRAY("show", "a.h5", "--seed", "1"), 2, "takes no --seed");
    expect_failure(AFFRAY("show", "a.h5", "b.h5"), 2, "b.h5");
    static const char *const SHARDS[] = {"4/4", "-1/4", "1", "0/0", "/4", "1/4x", "0/99999999999"};
    for (int i = 0; i < COUNT_OF(SHARDS); i++)
        expect_failure(AFFRAY("run", "duel.yaml", "--shard", SHARDS[i]), 2, "I/N");
    cr_expect(!scratch_exists("results"));
}

Test(frame, flags_may_be_joined_to_their_values_and_stand_anywhere) {
    scratch_write_duel("-duel.yaml", "");
    const Node *json =
        AFFRAY_JSON("run", "--fights=7", "--set=foes.orc.hp=1", "-oa.h5", "--json", "--", "-duel.yaml");
    cr_expect_eq(json_number_at(json, "points/0/fights"), 7);
    cr_expect_eq(json_number_at(json, "points/0/metrics/win_rate/value"), 1);
    cr_expect(scratch_exists("a.h5"));
}

Test(frame, output_that_is_lost_is_reported) {
    scratch_write_duel("duel.yaml", "");
    expect_failure(shell_run("\"$AFFRAY\" --help >/dev/full"), 3, "standard output");
    expect_failure(shell_run("\"$AFFRAY\" run duel.yaml -o a.h5 >&-"), 3, "standard output");
    cr_expect_eq(AFFRAY("show", "a.h5").status, 0);
}

/* No machine has room for the stack of a second thread. */
Test(frame, a_thread_that_cannot_start_is_the_systems_failure) {
    scratch_write_duel("duel.yaml", "");
    expect_failure(shell_run("OMP_STACKSIZE=4000000000G \"$AFFRAY\" run duel.yaml --threads 2"), 3, "");
}

Test(frame, columns_line_up_whatever_the_letters) {
    Sheet sheet = {0};
    const char *const rows[][2] = {{"éowyn", "1"}, {"a\tb", "100"}, {"龍", ""}};
    for (int row = 0; row < COUNT_OF(rows); row++) {
        sheet_cell(&sheet, ALIGN_LEFT, "%s", rows[row][0]);
        sheet_cell(&sheet, ALIGN_RIGHT, "%s", rows[row][1]);
        sheet_end_row(&sheet);
    }
    Text text = {0};
    sheet_finish(&sheet, 1, &text);
    cr_expect_str_eq(text.chars, " éowyn    1\n a b    100\n 龍\n");
    text_free(&text);
}
