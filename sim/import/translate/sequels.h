/* What follows a save: "Each failed save:", "Aftereffect:", "takes 5 damage each time it fails the save". */
#pragma once

#include "sim/import/translate/draft.h"

/* Makes the effect one of giving a status that waits for the save. That is against the one effect with a save
 * among those `before` it in its sentence, or else on the line above. False if there is not just one. */
bool settle_sequel(const Draft *draft, const Attack *within, const Reading *reading, Effects before,
                   Effect *effect);

void add_sequel_status(Draft *draft, const Effect *giving);

/* A state that the rules do not know is understood if the next line says what its saves bring. */
bool settle_affliction(const Draft *draft, const Attack *within, Effect *effect);
