/* What an attack does on a hit, on a miss, and on particular rolls. */
#pragma once

#include "sim/import/translate/draft.h"

void read_hit(Draft *draft, Attack *attack);

/* "Natural even hit: The target is dazed (save ends)." */
void read_rider(Draft *draft, Attack *attack, const Line *line);

/* "Furious charge: The attack instead deals 40 damage on a hit if...". False, with no change, if it is none.
 */
bool read_named_rider(Draft *draft, Attack *attack, const Line *line);
