/* A run that is killed at any moment leaves only files with true figures, and can be finished. */
#include "core/pcg.h"
#include "tests/sim/store/files.h"

#include <signal.h>
#include <time.h>
#include <unistd.h>

enum { KILLS = 100 };

static const char SCENARIO[] = "party: {heroes: {use: baseline, level: 3, count: 3}}\n"
                               "foes: {knights: {use: baseline, level: 3}}\n"
                               "sweep: {foes.knights.count: [2, 3, 4]}\n"
                               "fights: 3000\n";

/* With a checkpoint at every chance, most kills fall in the middle of a write. */
static pid_t start_run(void) {
    return AFFRAY_START("run", "ford.yaml", "-o", "out.h5", "--resume", "--checkpoint-every", "0",
                        "--threads", "2");
}

static uint64_t microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

/* A checkpoint is true if the run that goes on from it gives the unbroken run's bytes. */
Test(kills, never_leave_wrong_figures, .timeout = 600) {
    scratch_write("ford.yaml", SCENARIO);
    AFFRAY_OK("run", "ford.yaml", "--fights", "10", "-o", "old.h5");
    uint64_t began = microseconds();
    outcome_ok(program_wait(start_run()));
    uint64_t duration = microseconds() - began;
    cr_assert_eq(rename(scratch_path("out.h5"), scratch_path("unbroken.h5")), 0);
    size_t old_size = 0;
    const char *old = scratch_read("old.h5", &old_size);
    Pcg dice = {13};
    int checkpoints = 0;
    for (int kills = 0; kills < KILLS;) {
        scratch_write_bytes("out.h5", old, old_size);
        pid_t run = start_run();
        uint64_t delay = pcg_below(&dice, duration);
        nanosleep(&(struct timespec){(time_t)(delay / 1000000), (long)(delay % 1000000) * 1000}, NULL);
        kill(run, SIGKILL);
        if (program_wait(run).status == 128 + SIGKILL)
            kills++;
        else
            duration = delay + 1; /* the machine has grown less busy */
        cr_assert(scratch_files_equal("out.h5", "old.h5") || scratch_files_equal("out.h5", "unbroken.h5"));
        if (!scratch_exists("out.h5.checkpoint")) continue;
        checkpoints++;
        AFFRAY_OK("run", "ford.yaml", "-o", "out.h5", "--resume", "--threads", "1");
        cr_assert(scratch_files_equal("out.h5", "unbroken.h5"));
    }
    cr_expect_gt(checkpoints, 0);
}
