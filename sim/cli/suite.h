/* Several scenarios, run one after another. A broken one does not stop the rest. */
#pragma once

#include "sim/cli/run_flags.h"

/* Runs the operands, which are files and folders. `output` is a file, a folder or NULL. */
Status suite_run(const RunRequest *request, const char *output);
