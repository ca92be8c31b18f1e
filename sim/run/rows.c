#include "sim/run/rows.h"

/* Below 2^29, a batch's 2^6 products add up within 64 bits. Larger values are rare, and go the slow way. */
enum { SMALL_BITS = 29 };
_Static_assert(BATCH_ROWS <= 1 << (64 - 2 * SMALL_BITS), "a batch's products must fit in 64 bits");

typedef struct {
    uint64_t sum[LANES], products[LANES];
    bool small; /* otherwise the products are meaningless */
} LaneSums;

/* Sums of `a`, and of its products with `b`, for LANES columns side by side. */
static ALWAYS_INLINE LaneSums sum_lanes(const Rows *a, const Rows *b, int first) {
    LaneSums lanes = {0};
    uint64_t bits[LANES] = {0};
    for (int row = 0; row < a->count; row++) {
        const uint64_t *x = (const uint64_t *)rows_at(a, row) + first;
        const uint64_t *y = (const uint64_t *)rows_at(b, row) + first;
#pragma omp simd
        for (int lane = 0; lane < LANES; lane++) {
            lanes.sum[lane] += x[lane];
            lanes.products[lane] += (uint64_t)(uint32_t)x[lane] * (uint32_t)y[lane];
            bits[lane] |= x[lane] | y[lane];
        }
    }
    uint64_t all_bits = 0;
    for (int lane = 0; lane < LANES; lane++) all_bits |= bits[lane];
    lanes.small = all_bits >> SMALL_BITS == 0;
    return lanes;
}

static uint128 wide_products(const Rows *a, const Rows *b, int column) {
    uint128 products = 0;
    for (int row = 0; row < a->count; row++)
        products += (uint128)(uint64_t)rows_at(a, row)[column] * (uint64_t)rows_at(b, row)[column];
    return products;
}

static uint128 products_of(const LaneSums *lanes, const Rows *a, const Rows *b, int column) {
    return lanes->small ? lanes->products[column % LANES] : wide_products(a, b, column);
}

void rows_add_sums(const Rows *rows, int columns, Sums *sums) {
    for (int first = 0; first < columns; first += LANES) {
        LaneSums lanes = sum_lanes(rows, rows, first);
        for (int column = first; column < first + LANES && column < columns; column++) {
            sums[column].sum += lanes.sum[column - first];
            sums[column].squares += products_of(&lanes, rows, rows, column);
        }
    }
}

void rows_add_pairs(const Rows *own, const Rows *base, int columns, PairSums *pairs) {
    for (int first = 0; first < columns; first += LANES) {
        LaneSums alone = sum_lanes(base, base, first);
        LaneSums together = sum_lanes(base, own, first);
        for (int column = first; column < first + LANES && column < columns; column++) {
            pairs[column].base.sum += alone.sum[column - first];
            pairs[column].base.squares += products_of(&alone, base, base, column);
            pairs[column].products += products_of(&together, base, own, column);
        }
    }
}
