#include "sim/cli/interrupt.h"

#include "sim/base/status.h"

#include <signal.h>
#include <unistd.h>

static atomic_bool deferring, interrupted;

static void on_signal(int number) {
    (void)number;
    atomic_store(&interrupted, true);
    if (!atomic_load(&deferring)) _exit(STATUS_INTERRUPTED);
}

void interrupts_catch(void) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    struct sigaction hangup = {0};
    sigaction(SIGHUP, NULL, &hangup);
    bool under_nohup = hangup.sa_handler == SIG_IGN;
    if (!under_nohup) sigaction(SIGHUP, &action, NULL);
}

const atomic_bool *interrupts_defer(void) {
    atomic_store(&deferring, true);
    return &interrupted;
}

bool interrupts_allow(void) {
    atomic_store(&deferring, false);
    return atomic_load(&interrupted);
}
