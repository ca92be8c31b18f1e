#include "tests/support/duel.h"

#include "tests/support/program.h"

void scratch_write_duel(const char *name, const char *more) {
    const char *duel = scratch_read(SOURCE_DIR "/tests/cases/core-duel.yaml", NULL);
    scratch_write(name, arena_format(test_arena(), "%s%s\n", duel, more));
}
