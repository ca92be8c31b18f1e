/* Nothing is imported unless a scenario can use it. */
#pragma once

#include "sim/import/block.h"
#include "sim/import/english/grammar.h"
#include "sim/scenario/node.h"

/* Why a scenario would refuse the creature, or NULL. */
const char *creature_fault(Arena *arena, const Node *creature);

/* Like monster_of(), but a line that a scenario would refuse goes to `unmodelled`. */
const Node *sound_monster_of(Arena *arena, const Grammar *grammar, const StatBlock *block,
                             const char **fault);
