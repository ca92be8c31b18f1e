/* A sentence that says several things, as that many sentences. */
#pragma once

#include "sim/import/translate/draft.h"

enum { MOST_CONJUNCTS = 4 };

/* "While staggered, the ogre gains A and takes B" is two traits that each begin "While staggered, the ogre".
 * Returns how many, or 0 unless every one is understood. */
int read_conjuncts(const Draft *draft, Words sentence, Reading readings[MOST_CONJUNCTS]);
