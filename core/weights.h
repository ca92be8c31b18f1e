/* The weights of a table's rows, ready to draw by. */
#pragma once

#include "core/set.h"

typedef struct {
    const int32_t *of_row;
    Set positive;
    bool even; /* every positive weight is the same */
} Weights;

static inline Weights weights_make(const int32_t *of_row, int count) {
    Weights weights = {of_row, 0, true};
    for (int row = 0; row < count; row++) {
        if (!of_row[row]) continue;
        weights.positive |= set_of(row);
        weights.even &= of_row[row] == of_row[set_first(weights.positive)];
    }
    return weights;
}
