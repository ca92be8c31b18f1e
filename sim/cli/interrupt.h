/* Ctrl-C, SIGTERM and a lost terminal. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

/* From now on, they end the program at once with STATUS_INTERRUPTED. */
void interrupts_catch(void);

/* While there is work to save, they only raise the flag that this returns. */
const atomic_bool *interrupts_defer(void);

/* Ends that, and says whether one came. */
bool interrupts_allow(void);
