/* The values of one sweep axis, and what they are called. */
#pragma once

#include "core/setting.h"
#include "sim/scenario/node.h"
#include "sim/scenario/scenario.h"

enum { SWEEP_MAX_POINTS = 1000000, SWEEP_MAX_AXES = 24 };

/* The list that a map with `from`, `to` and `step` stands for. NULL, with problems, if there is none. */
const Node *axis_range(Arena *arena, const Node *range, const Setting *setting, Problems *problems);

/* Fills in the kind, count, labels and numbers from a list of values or a map of cases. */
void axis_describe(Arena *arena, Axis *axis, const Node *values, const Setting *setting, Problems *problems);

/* The index of a value, however it is spelt, or -1. */
int axis_find(Arena *arena, const Axis *axis, const Node *value);
