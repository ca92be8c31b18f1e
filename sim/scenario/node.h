/* YAML as a tree that remembers where each value came from. Trees are never changed once built, so merges
 * and sweep points share whatever they leave alone. */
#pragma once

#include "sim/base/arena.h"
#include "sim/base/problems.h"

#include <stdbool.h>

typedef enum { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    Place place;
    const char *text; /* of a scalar */
    const Node *const *children;
    int count;

    /* For the child of a map: its key as written, and folded by name_fold(). */
    const char *key, *folded_key;
    Place key_place;

    bool overrides; /* it came from --set or a sweep, or it replaced a value of the creature that is used */
};

#define EACH_CHILD(child, node) \
    for (const Node *const *child##_at = (node)->children, *child = NULL; \
         (node)->count && child##_at < (node)->children + (node)->count && (child = *child##_at); \
         child##_at++)

/* NULL if `map` is NULL, is not a map, or has no such key. */
const Node *node_get(const Node *map, const char *folded_key);

/* Takes YAML or JSON, in any encoding that people save. NULL, with problems, if it cannot be read. */
const Node *node_parse(Arena *arena, const char *bytes, size_t length, const char *file, Problems *problems);
