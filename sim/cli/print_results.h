/* Results on standard output. All that is printed comes from the Results, so a file shows as its run did. */
#pragma once

#include "sim/base/json.h"
#include "sim/cli/view.h"
#include "sim/results/estimate.h"

/* Both take a NULL view for the default. */
void results_print_table(const Results *results, const View *view);
void results_print_json(const Results *results, const View *view);

/* Says on stderr what the figures leave out: unmodelled abilities, and points that hit the cap on fights. */
void results_print_caveats(const Results *results);

/* Adds {"value": ..., "se": ..., "low": ..., "high": ...}. */
void json_estimate(Json *json, Estimate estimate);

/* Adds the keys that say what was played: name, game, seed, unmodelled, and those of json_legend(). */
void json_description(Json *json, const Results *results);

/* Adds the keys that let a program label the figures: trial_noun, axes and legend. */
void json_legend(Json *json, const Game *game, const Axis *axes, int axis_count);

/* Adds {"level": 3, "honorable_fall_at": 0.33}. */
void json_point(Json *json, const Axis *axes, int axis_count, size_t point);
