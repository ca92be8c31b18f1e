/* What a scenario asks of a run: how long it goes on, what it compares against, and what it expects. */
#pragma once

#include "sim/scenario/tree.h"

/* Either may be NULL. */
void goals_read_length(Scenario *scenario, const Node *fights, const Node *precision, Problems *problems);
void goals_read_against(Scenario *scenario, const Node *against, Problems *problems);
void goals_read_expect(Scenario *scenario, const Node *expect, Problems *problems);

/* One of the game's metrics; or NULL, with problems. */
const Metric *goals_find_metric(const Scenario *scenario, const char *name, Place place, Problems *problems);

/* A value on the metric's own scale. */
bool goals_read_amount(const char *text, Place place, const Metric *metric, double *amount,
                       Problems *problems);
