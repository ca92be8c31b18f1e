#include "sim/run/rows.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Below 2^29, a batch's 2^6 products add up within 64 bits. Larger values are rare, and go the slow way. */
enum { SMALL_BITS = 29, TWINS = LANES / 2 };
_Static_assert(BATCH_ROWS <= 1 << (64 - 2 * SMALL_BITS), "a batch's products must fit in 64 bits");

typedef uint64_t TwoIntegers __attribute__((vector_size(16)));

typedef struct {
    uint64_t sum[LANES], products[LANES];
    bool small; /* otherwise the products are meaningless */
} LaneSums;

static ALWAYS_INLINE TwoIntegers load_two(const int64_t *values) {
    TwoIntegers two;
    memcpy(&two, values, sizeof two);
    return two;
}

/* For values below 2^32. Every x86-64 has this instruction, but GCC does not find it from plain C. */
static ALWAYS_INLINE TwoIntegers multiply_small(TwoIntegers a, TwoIntegers b) {
#ifdef __SSE2__
    return (TwoIntegers)_mm_mul_epu32((__m128i)a, (__m128i)b);
#else
    return a * b;
#endif
}

/* Sums of `a`, and of its products with `b`, for LANES columns side by side. */
static ALWAYS_INLINE LaneSums sum_lanes(const Rows *a, const Rows *b, int first) {
    TwoIntegers sum[TWINS] = {0};
    TwoIntegers products[TWINS] = {0};
    TwoIntegers bits = {0};
    for (int row = 0; row < a->count; row++)
        for (int twin = 0; twin < TWINS; twin++) {
            TwoIntegers x = load_two(rows_at(a, row) + first + 2 * (size_t)twin);
            TwoIntegers y = load_two(rows_at(b, row) + first + 2 * (size_t)twin);
            sum[twin] += x;
            products[twin] += multiply_small(x, y);
            bits |= x | y;
        }
    LaneSums lanes = {.small = (bits[0] | bits[1]) >> SMALL_BITS == 0};
    memcpy(lanes.sum, sum, sizeof sum);
    memcpy(lanes.products, products, sizeof products);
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
