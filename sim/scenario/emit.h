/* Writes a tree as YAML or JSON that parses to the same tree. */
#pragma once

#include "sim/base/json.h"
#include "sim/scenario/node.h"

/* A whole document, as a person would write it: short records on one line, quotes only where needed. */
void emit_yaml(const Node *root, Text *yaml);

/* One value on one line, in brackets if it is a list or a map. */
void emit_yaml_line(const Node *node, Text *yaml);

/* Text that spells a number, `true` or `false` is written as one. */
void emit_json(const Node *node, Json *json);
