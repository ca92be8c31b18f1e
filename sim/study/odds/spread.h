/* The exact distribution of a roll of dice. */
#pragma once

#include "core/dice.h"
#include "sim/base/arena.h"

typedef struct {
    int32_t lowest;
    int count;
    double *chances; /* of lowest, lowest + 1, ... */
} Spread;

/* A total below 0 counts as 0, as it does for damage. */
Spread spread_of(Arena *arena, const Dice *dice, int escalation);

Spread spread_sum(Arena *arena, Spread a, Spread b);
