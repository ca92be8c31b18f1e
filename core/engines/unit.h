/* Every file of rules as one unit, so that the compiler sees a whole fight and drops the story. */
#pragma once

#define ENGINE_UNIT

#include "core/engines/engines.h"

/* NOLINTBEGIN(bugprone-suspicious-include): including sources is the job of this file */
#include "core/battle/abilities.c"
#include "core/battle/attack.c"
#include "core/battle/battle.c"
#include "core/battle/day.c"
#include "core/battle/effects.c"
#include "core/battle/events.c"
#include "core/battle/guards.c"
#include "core/battle/harm.c"
#include "core/battle/healing.c"
#include "core/battle/initiative.c"
#include "core/battle/lasting.c"
#include "core/battle/modifiers.c"
#include "core/battle/movement.c"
#include "core/battle/plain_blows.c"
#include "core/battle/roll_terms.c"
#include "core/battle/saves.c"
#include "core/battle/strike.c"
#include "core/battle/targeting.c"
#include "core/battle/turn.c"
#include "core/battle/uses.c"
#include "core/variants/ability_checks.c"
#include "core/variants/honorable.c"
#include "core/variants/mass_combat.c"
#include "core/variants/risks.c"
#include "core/variants/stunts.c"
/* NOLINTEND(bugprone-suspicious-include) */
