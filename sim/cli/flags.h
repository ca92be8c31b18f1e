/* The flags that several commands share. */
#pragma once

#include "sim/cli/command.h"
#include "sim/scenario/scenario.h"

extern const Flag FLAG_SET, FLAG_SWEEP, FLAG_FIGHTS, FLAG_PRECISION, FLAG_SEED, FLAG_THREADS, FLAG_JSON;

/* Reads --set, --sweep, --fights, --precision and --seed. */
ScenarioOptions flags_scenario_options(const Arguments *arguments);

/* Reads --threads; 0, the default, leaves the choice to OpenMP. False, having said why, if it is wrong. */
bool flags_threads(const Arguments *arguments, int *threads);
