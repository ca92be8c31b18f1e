/* From a stat block to a creature. */
#pragma once

#include "sim/import/block.h"
#include "sim/import/english/grammar.h"
#include "sim/scenario/node.h"

/* Lines that `left_out` marks go to `unmodelled` unread. NULL, with `fault` set, if the block is of no use.
 */
const Node *monster_of(Arena *arena, const Grammar *grammar, const StatBlock *block, const bool *left_out,
                       const char **fault);
