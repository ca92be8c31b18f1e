/* The keys that a scenario has whatever its game. */
#pragma once

#include "core/game.h"
#include "sim/base/arena.h"

extern const Table FRAME_TABLE;

const Setting *frame_setting(const char *name);

/* The settings of the game itself. */
const Table *frame_game_table(const Game *game);

/* Every key that may stand at the top of a scenario for this game. */
const Table *frame_whole_table(Arena *arena, const Game *game);
