/* A rider that offers a choice, and the lines beneath it that are the options. */
#pragma once

#include "sim/import/translate/draft.h"

/* Returns how many of the lines it has read: 0, with no change, unless it understands every option. */
int read_options(Draft *draft, Attack *attack, const Line *lines, const bool *left_out, int count);
