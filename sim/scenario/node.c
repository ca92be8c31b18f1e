#include "sim/scenario/node.h"

#include "sim/base/names.h"

#include <string.h>

int node_find(const Node *map, const char *folded_key) {
    if (!map || map->kind != NODE_MAP) return -1;
    for (int i = 0; i < map->count; i++) {
        const char *key = map->children[i]->folded_key;
        if (*key == *folded_key && strcmp(key, folded_key) == 0) return i;
    }
    return -1;
}

const Node *node_get(const Node *map, const char *folded_key) {
    int index = node_find(map, folded_key);
    return index < 0 ? NULL : map->children[index];
}

static Node *new_node(Arena *arena, NodeKind kind, const char *text) {
    Node *node = ARENA_NEW(arena, Node, 1);
    node->kind = kind;
    node->text = text;
    return node;
}

Node *node_scalar(Arena *arena, const char *text) { return new_node(arena, NODE_SCALAR, text); }
Node *node_list(Arena *arena) { return new_node(arena, NODE_LIST, ""); }
Node *node_map(Arena *arena) { return new_node(arena, NODE_MAP, ""); }

void node_append(Arena *arena, Node *parent, const Node *item) {
    const Node **children =
        arena_grow(arena, (void *)parent->children, (size_t)parent->count, sizeof(Node *));
    children[parent->count++] = item;
    parent->children = children;
    parent->descendants += 1 + item->descendants;
    if (parent->descendants > NODE_MAX_COUNT) parent->descendants = NODE_MAX_COUNT;
    if (parent->height <= item->height) parent->height = item->height + 1;
}

void node_put(Arena *arena, Node *map, const char *key, const Node *value) {
    Node *child = node_copy(arena, value);
    child->key = key;
    child->folded_key = name_fold(arena, key);
    if (!child->place.file) child->place = map->place;
    child->key_place = child->place;
    node_append(arena, map, child);
}

void node_put_unless_empty(Arena *arena, Node *map, const char *key, const Node *value) {
    if (value->count) node_put(arena, map, key, value);
}

void node_put_text(Arena *arena, Node *map, const char *key, const char *text) {
    node_put(arena, map, key, &(Node){.text = text});
}

Node *node_copy(Arena *arena, const Node *node) {
    Node *copy = ARENA_NEW(arena, Node, 1);
    *copy = *node;
    return copy;
}

Node *node_hollow(Arena *arena, const Node *node, NodeKind kind) {
    Node *copy = node_copy(arena, node);
    copy->kind = kind;
    copy->text = "";
    copy->children = NULL;
    copy->removed = NULL;
    copy->resolved = false;
    copy->count = copy->descendants = copy->height = 0;
    return copy;
}

Node *node_rekeyed(Arena *arena, const Node *value, const Node *keyed) {
    Node *copy = node_copy(arena, value);
    copy->key = keyed->key;
    copy->folded_key = keyed->folded_key;
    copy->key_place = keyed->key_place;
    return copy;
}

Node *node_with(Arena *arena, const Node *parent, int index, const Node *child) {
    Node *copy = node_hollow(arena, parent, parent->kind);
    copy->removed = parent->removed;
    copy->resolved = parent->resolved;
    for (int i = -1; i <= parent->count; i++) {
        if (i == index && child) node_append(arena, copy, child);
        if (i != index && i >= 0 && i < parent->count) node_append(arena, copy, parent->children[i]);
    }
    return copy;
}

const Node *node_as_list(Arena *arena, const Node *node) {
    if (node->kind == NODE_LIST) return node;
    Node *list = node_hollow(arena, node, NODE_LIST);
    node_append(arena, list, node);
    return list;
}

const char **node_keys(Arena *arena, const Node *map) {
    const char **keys = ARENA_NEW(arena, const char *, map->count + 1);
    for (int i = 0; i < map->count; i++) keys[i] = map->children[i]->key;
    return keys;
}
