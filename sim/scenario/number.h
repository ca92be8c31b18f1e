/* Numbers that are not figures: shares, counts of fights, and bounds. They are read exactly, whatever the
 * locale. */
#pragma once

#include "core/share.h"
#include "sim/base/arena.h"
#include "sim/base/problems.h"

#include <stdbool.h>

typedef struct {
    int128 part, whole; /* whole > 0 */
    bool marked;        /* written with a %, a slash, a point or an exponent, and so no bare integer */
} Ratio;

/* 12, -0.5, 1e6, 20_000, 33% or 1/3. Reports nothing. */
bool ratio_parse(const char *text, Ratio *ratio);
static inline double ratio_value(Ratio ratio) { return (double)ratio.part / (double)ratio.whole; }

/* The nearest share to a ratio from 0 to 1. */
Share share_nearest(Ratio ratio);

/* "33%" or "12.5%" where that is exact, else "1/3". */
const char *share_format(Arena *arena, Share share);

/* `what` names the number in messages. */
bool count_parse(const char *text, Place place, const char *what, uint64_t lowest, uint64_t highest,
                 uint64_t *count, Problems *problems);
