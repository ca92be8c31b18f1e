/* The defaults of records, which tables give as YAML, parsed once for each scenario. */
#pragma once

#include "core/setting.h"
#include "sim/scenario/node.h"

typedef struct {
    const char *yaml;
    const Node *node;
    const char *top_key; /* the top-level setting that it lies beneath */
} Default;

typedef struct {
    Default *items;
    int count;
} Defaults;

Defaults defaults_parse(const Table *table, Arena *arena, Problems *problems);

/* NULL if the setting has none, or if it is a plain value, which the reader supplies. */
const Node *defaults_get(const Defaults *defaults, const Setting *setting);
