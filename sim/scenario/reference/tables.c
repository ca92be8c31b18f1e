#include "sim/scenario/reference/tables.h"

#include "sim/base/names.h"
#include "sim/scenario/frame.h"

#include <string.h>

const char *tables_name(const Tables *tables, const Table *table) {
    for (int i = 0; i < tables->count; i++)
        if (tables->items[i].table == table) return tables->items[i].name;
    return NULL;
}

static void gather(Arena *arena, Tables *tables, const Table *table, const char *holder) {
    if (!table) return;
    const char *name = name_fold(arena, table->name);
    for (int i = 0; i < tables->count; i++) {
        if (tables->items[i].table == table) return;
        if (strcmp(tables->items[i].name, name) == 0)
            name = name_fold(arena, arena_format(arena, "%s %s", holder, name));
    }
    *ARENA_PUSH(arena, tables->items, tables->count) = (NamedTable){table, name};
    for (int i = 0; i < table->count; i++)
        gather(arena, tables, table->settings[i].table, table->settings[i].name);
    gather(arena, tables, table->extras, table->name);
}

Tables tables_gather(Arena *arena) {
    Tables tables = {0};
    for (const Game *const *game = GAMES; *game; game++)
        gather(arena, &tables, frame_game_table(*game), (*game)->name);
    return tables;
}
