/* Dice, ready to roll. A handful of like dice costs one draw, through an exact table of its sums. */
#pragma once

#include "core/pcg.h"

#include <stddef.h>

enum { DICE_GUIDES = 256 };

/* The ways to roll each sum, counted from the lowest sum. */
typedef struct {
    uint64_t ways;
    int guide_shift;
    uint8_t guide[DICE_GUIDES]; /* where to begin the search for a way, by its top bits */
    uint64_t ways_up_to[];
} DiceTable;

/* (count)d(sides) * multiplier */
typedef struct {
    int32_t count, sides, multiplier;
    const DiceTable *table; /* NULL: one draw for each die */
} DiceTerm;

enum { DICE_BY_ESCALATION = -1 };

typedef struct Dice {
    int32_t constant;
    int32_t term_count; /* or DICE_BY_ESCALATION */
    union {
        const DiceTerm *terms;
        const struct Dice *by_escalation; /* one for each value of the die */
    };
} Dice;

/* The bytes that a table for these dice takes; 0 if they are too many to have one. */
size_t dice_table_size(int count, int sides);
const DiceTable *dice_table_build(void *memory, int count, int sides);

int32_t dice_term_roll_each(const DiceTerm *term, Pcg *pcg);

static inline int32_t dice_table_sum(const DiceTable *table, uint64_t way) {
    int32_t sum = table->guide[way >> table->guide_shift];
    sum += way >= table->ways_up_to[sum]; /* the usual last step, without a branch to mispredict */
    while (RARELY(way >= table->ways_up_to[sum])) sum++;
    return sum;
}

static inline int32_t dice_term_roll(const DiceTerm *term, Pcg *pcg) {
    if (RARELY(!term->table)) return dice_term_roll_each(term, pcg);
    return term->count + dice_table_sum(term->table, pcg_below(pcg, term->table->ways));
}

static inline const Dice *dice_at(const Dice *dice, int escalation) {
    return RARELY(dice->term_count == DICE_BY_ESCALATION) ? &dice->by_escalation[escalation] : dice;
}

static inline bool dice_are_constant(const Dice *dice) { return dice->term_count == 0; }

static ALWAYS_INLINE int32_t dice_roll(const Dice *dice, int escalation, Pcg *pcg) {
    if (dice_are_constant(dice)) return dice->constant;
    dice = dice_at(dice, escalation);
    int64_t total = dice->constant;
    for (int i = 0; i < dice->term_count; i++)
        total += (int64_t)dice_term_roll(&dice->terms[i], pcg) * dice->terms[i].multiplier;
    return (int32_t)total;
}
