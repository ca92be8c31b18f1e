/* One scenario, from its file to its result file and its table. */
#pragma once

#include "sim/cli/run_flags.h"

/* `output` is NULL for the default name. `lead_in` is printed just before the results; if there are none,
 * `*printed` is left alone. */
Status run_file(const RunRequest *request, const char *input, const char *output, const char *lead_in,
                bool *printed);
