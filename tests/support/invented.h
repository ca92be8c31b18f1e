/* Results of an invented game, for testing what is done with results apart from any rules. */
#pragma once

#include "sim/results/results.h"

/* Metrics win_rate, rounds, hp_lost and falls, which no point has; entries; battles, which may not be
 * reached. */
extern const Game INVENTED_GAME;

/* level (3 integers), fall_at (2 shares), ambush (a flag) and foe (3 awkward words). */
extern const Axis INVENTED_AXES[4];

/* A description for invented_results(), with the first so many of the axes. */
Results invented_description(int axis_count, uint64_t fights);

/* Plays the description's shard. `rounds` is at most `largest`, and a fight is won with chance `win_chance`.
 */
Results *invented_results(const Results *description, uint64_t largest, double win_chance);
