/* Lays one tree over another, as `include`, `use` and defaults do. */
#pragma once

#include "core/setting.h"
#include "sim/scenario/node.h"

typedef struct {
    Arena *arena;
    /* Set for `use`, where it is a mistake to turn off a name that is not there. */
    Problems *problems;
} Merger;

/* Records and named maps merge by key. Lists, figures and weight tables are replaced whole. Keys that are
 * `off` stay so, for resolve() to take away. `base` may be NULL. */
const Node *merge(const Merger *merger, const Node *base, const Node *over, const Setting *setting);
