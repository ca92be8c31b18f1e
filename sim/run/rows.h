/* A batch of trials' rows, and their sums. */
#pragma once

#include "sim/results/tally.h"

/* A batch of a plain fight's rows fits in the first-level cache. */
enum { BATCH_ROWS = 64, LANES = 8 };

typedef struct {
    int64_t *values;
    int stride; /* a multiple of LANES; values past the plan's own are 0 */
    int count;  /* at most BATCH_ROWS */
} Rows;

static inline int rows_stride(int width) { return (width + LANES - 1) / LANES * LANES; }

static inline int64_t *rows_at(const Rows *rows, int row) {
    return rows->values + (size_t)row * rows->stride;
}

/* Adds each of the first `columns` columns to the sums of the same index. */
void rows_add_sums(const Rows *rows, int columns, Sums *sums);

/* Adds the base's first `columns` columns, and their products with the point's own. */
void rows_add_pairs(const Rows *own, const Rows *base, int columns, PairSums *pairs);
