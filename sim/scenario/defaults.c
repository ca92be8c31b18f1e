#include "sim/scenario/defaults.h"

#include "sim/scenario/shape.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Problems *problems;
    Defaults defaults;
    const char *top_key;
    const Table **seen;
    int seen_count;
} Search;

static void search_setting(Search *search, const Setting *setting);

static bool has_tree_default(const Setting *setting) {
    return setting->fallback && (setting->shape != SHAPE_ONE || setting_is_record(setting));
}

static void search_table(Search *search, const Table *table) {
    if (!table) return;
    for (int i = 0; i < search->seen_count; i++)
        if (search->seen[i] == table) return;
    *ARENA_PUSH(search->arena, search->seen, search->seen_count) = table;
    for (int i = 0; i < table->count; i++) search_setting(search, &table->settings[i]);
    search_table(search, table->extras);
}

static void search_setting(Search *search, const Setting *setting) {
    search_table(search, setting->table);
    if (!has_tree_default(setting)) return;
    const Node *node = defaults_get(&search->defaults, setting);
    if (!node) {
        Place place = {arena_format(search->arena, "the default of `%s`", setting->name)};
        node = node_parse_at(search->arena, setting->fallback, strlen(setting->fallback), place,
                             search->problems);
    }
    if (node && (node->kind != NODE_SCALAR || setting->shape == SHAPE_LIST))
        *ARENA_PUSH(search->arena, search->defaults.items, search->defaults.count) =
            (Default){setting->fallback, node, search->top_key};
}

Defaults defaults_parse(const Table *table, Arena *arena, Problems *problems) {
    Search search = {arena, problems};
    for (int i = 0; i < table->count; i++) {
        search.top_key = table->settings[i].name;
        search.seen_count = 0;
        search_setting(&search, &table->settings[i]);
    }
    return search.defaults;
}

const Node *defaults_get(const Defaults *defaults, const Setting *setting) {
    if (!has_tree_default(setting)) return NULL;
    for (int i = 0; i < defaults->count; i++)
        if (defaults->items[i].yaml == setting->fallback) return defaults->items[i].node;
    return NULL;
}
