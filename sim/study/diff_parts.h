/* The steps of a diff that come before the statistics. */
#pragma once

#include "sim/study/diff.h"

#define NO_POINT SIZE_MAX

/* Where each point and column of one Results is in another, by label. */
typedef struct {
    size_t *points; /* or NO_POINT */
    int *columns;   /* or -1 */
} Match;

Match diff_match(Arena *arena, const Results *from, const Results *to);

/* Lists the points and cells that `from` has played and `to` has not. */
Lines diff_unmatched(Arena *arena, const Results *from, const Results *to, Match match);

/* Lists the changed inputs. Returns whether fight N of a point is bound to go the same way in both. */
bool diff_inputs(Arena *arena, const Results *old, const Results *new, FileDiff *file);
