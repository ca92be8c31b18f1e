/* Puts the shards of one run back together. */
#pragma once

#include "sim/base/problems.h"
#include "sim/results/results.h"

/* Starts as {0}. */
typedef struct {
    Results *whole;       /* the caller's to free */
    const char **sources; /* for each point, the file that it came from */
    const char *first;
    int shard_count; /* that all the files agree on, or 0 */
} Merge;

/* Takes the shard. False, with a problem, if it overlaps another or is from a different run. */
bool merge_add(Merge *merge, Results *shard, const char *file, Problems *problems);

/* False, with a problem that names the gaps, unless every point is finished. */
bool merge_finish(const Merge *merge, Problems *problems);

/* Adds the numbers that are set, as "0-3,7". */
void text_add_ranges(Text *text, const bool *set, int count);

/* Adds "shard 2 of 8", or "shards 0-3,7 of 8". */
void text_add_shards(Text *text, const bool *set, int count);
