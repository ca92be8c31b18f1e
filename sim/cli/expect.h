/* A scenario's `expect` bounds, held against its results. */
#pragma once

#include "sim/base/status.h"
#include "sim/results/results.h"
#include "sim/scenario/scenario.h"

/* Says on stderr which bounds are broken and which are in doubt. STATUS_CHECK_FAILED if any is broken. */
Status expectations_check(const Scenario *scenario, const Results *results);
