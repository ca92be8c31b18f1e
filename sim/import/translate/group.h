/* Group abilities: one line says how many may use the ability, and another, which is marked, what it is. */
#pragma once

#include "sim/import/translate/draft.h"

/* Takes "[Group ability]" off the start of a label, or "(group)" off its end. */
Words without_group_mark(Words label);

/* Sets the draft's `group`, and returns the line that gives it. NULL unless just one line is marked: several
 * would have to share their uses. */
const Line *read_group(Draft *draft, const bool *left_out);
