#include "sim/study/odds/spread.h"

#include <stdlib.h>

/* Adds one die whose faces lie `stride` apart: a running total, less itself shifted. */
static void add_die(double *chances, int count, int sides, int stride) {
    for (int i = stride; i < count; i++) chances[i] += chances[i - stride];
    for (int i = count - 1; i >= 0; i--)
        chances[i] = (chances[i] - (i >= sides * stride ? chances[i - sides * stride] : 0)) / sides;
}

Spread spread_of(Arena *arena, const Dice *dice, int escalation) {
    dice = dice_at(dice, escalation);
    int64_t lowest = dice->constant;
    int count = 1;
    for (int i = 0; i < dice->term_count; i++) {
        const DiceTerm *term = &dice->terms[i];
        lowest += (int64_t)term->count * term->multiplier * (term->multiplier < 0 ? term->sides : 1);
        count += term->count * (term->sides - 1) * abs(term->multiplier);
    }
    Spread spread = {(int32_t)lowest, count, ARENA_NEW(arena, double, count)};
    spread.chances[0] = 1;
    int reach = 1;
    for (int i = 0; i < dice->term_count; i++) {
        const DiceTerm *term = &dice->terms[i];
        for (int die = 0; die < term->count && term->sides > 1; die++) {
            reach += (term->sides - 1) * abs(term->multiplier);
            add_die(spread.chances, reach, term->sides, abs(term->multiplier));
        }
    }
    for (; spread.lowest < 0 && spread.count > 1; spread.lowest++, spread.count--, spread.chances++)
        spread.chances[1] += spread.chances[0];
    if (spread.lowest < 0) spread.lowest = 0;
    return spread;
}

Spread spread_sum(Arena *arena, Spread a, Spread b) {
    Spread sum = {a.lowest + b.lowest, a.count + b.count - 1};
    sum.chances = ARENA_NEW(arena, double, sum.count);
    for (int i = 0; i < a.count; i++)
        for (int j = 0; j < b.count; j++) sum.chances[i + j] += a.chances[i] * b.chances[j];
    return sum;
}
