/* One trial, told line by line on standard output. */
#pragma once

#include "sim/base/status.h"
#include "sim/scenario/scenario.h"

/* `plan` is that of the scenario's point. A fault is told on stderr, after the story so far. */
Status story_print(const Scenario *scenario, size_t point, const Plan *plan, uint64_t number, bool as_json);
