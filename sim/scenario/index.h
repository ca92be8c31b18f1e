/* Finds a map's children by key, quickly however many there are. */
#pragma once

#include "sim/scenario/node.h"

typedef struct {
    const Node *map;
    const Node **sorted; /* NULL for a small map */
} Index;

/* `map` may be NULL. */
Index index_of(Arena *arena, const Node *map);
const Node *index_get(const Index *index, const char *folded_key);

/* The children of a map, in the order of their folded keys. */
const Node **index_sorted(Arena *arena, const Node *map);
