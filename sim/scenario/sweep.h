/* Reads `sweep` and --sweep into a scenario's axes. */
#pragma once

#include "sim/scenario/tree.h"

/* Axes with problems are left out. A --sweep or a --set that names one of the file's axes, or its path,
 * replaces its values; such a --set is taken out of `typed`. Returns whether every axis was sound. */
bool sweep_read(Scenario *scenario, const Node *sweep, const ScenarioOptions *options, Assignments *typed,
                Problems *problems);

/* The index of the axis with this name or path, or -1. */
int sweep_find_axis(const Scenario *scenario, const char *name);
