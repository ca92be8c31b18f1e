#include "sim/scenario/index.h"

#include <stdlib.h>
#include <string.h>

enum { FEW_KEYS = 32 };

static int by_key(const void *left, const void *right) {
    return strcmp((*(const Node *const *)left)->folded_key, (*(const Node *const *)right)->folded_key);
}

const Node **index_sorted(Arena *arena, const Node *map) {
    const Node **sorted = ARENA_NEW(arena, const Node *, map->count);
    for (int i = 0; i < map->count; i++) sorted[i] = map->children[i];
    qsort((void *)sorted, (size_t)map->count, sizeof(Node *), by_key);
    return sorted;
}

Index index_of(Arena *arena, const Node *map) {
    bool large = map && map->kind == NODE_MAP && map->count > FEW_KEYS;
    return (Index){map, large ? index_sorted(arena, map) : NULL};
}

const Node *index_get(const Index *index, const char *folded_key) {
    if (!index->sorted) return node_get(index->map, folded_key);
    const Node *wanted = &(Node){.folded_key = folded_key};
    const Node *const *found =
        (const Node *const *)bsearch((const void *)&wanted, (const void *)index->sorted,
                                     (size_t)index->map->count, sizeof(Node *), by_key);
    return found ? *found : NULL;
}
