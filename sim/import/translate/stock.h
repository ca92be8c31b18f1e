/* Abilities that are played by several records together, with counters or statuses between them. */
#pragma once

#include "sim/import/translate/draft.h"

/* Gives the creature each that the sentence names. `when` is a guard on all their traits, or NULL. */
void add_stocks(Draft *draft, const Reading *reading, const char *when, bool is_nastier);
