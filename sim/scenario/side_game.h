/* Plans for games whose rules are a struct read straight from their table of settings. */
#pragma once

#include "core/plan.h"
#include "sim/scenario/reader.h"

/* NULL if there were problems. */
const Plan *side_game_compile(Reader *reader, const Node *root, const Game *game);
