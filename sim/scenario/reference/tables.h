/* Every table of settings that any game can reach, each under a name of its own. */
#pragma once

#include "core/setting.h"
#include "sim/base/arena.h"

typedef struct {
    const Table *table;
    const char *name; /* folded */
} NamedTable;

typedef struct {
    NamedTable *items;
    int count;
} Tables;

/* Game by game, and each table before those that it holds. */
Tables tables_gather(Arena *arena);
const char *tables_name(const Tables *tables, const Table *table);
