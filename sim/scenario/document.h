/* A scenario written out again, as a document that needs no other file and no built-in library. */
#pragma once

#include "sim/scenario/node.h"
#include "sim/scenario/scenario.h"

/* The tree behind scenario_json(). It lives in `arena` and points into the scenario. */
const Node *scenario_document(const Scenario *scenario, Arena *arena);
