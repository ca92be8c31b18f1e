#include "core/dice.h"

#include <stdint.h>
#include <string.h>

/* Beyond this, pcg_below() would often have to divide or draw again. */
#define MAX_WAYS (UINT64_C(1) << 56)

static int count_sums(int count, int sides) { return count * (sides - 1) + 1; }

size_t dice_table_size(int count, int sides) {
    if (count < 1 || sides < 2 || count_sums(count, sides) > DICE_MOST_SUMS) return 0;
    uint64_t ways = 1;
    for (int i = 0; i < count; i++) {
        if (ways > MAX_WAYS / (uint64_t)sides) return 0;
        ways *= (uint64_t)sides;
    }
    return sizeof(DiceTable) + (size_t)count_sums(count, sides) * sizeof(uint64_t);
}

static void accumulate(uint64_t *ways, int sums) {
    for (int sum = 1; sum < sums; sum++) ways[sum] += ways[sum - 1];
}

const DiceTable *dice_table_build(void *memory, int count, int sides) {
    DiceTable *table = memory;
    uint64_t *ways = table->ways_up_to;
    int sums = count_sums(count, sides);
    memset(ways, 0, (size_t)sums * sizeof *ways);
    ways[0] = 1;
    /* One more die sums each window of `sides` neighbours: a running total, less itself shifted. */
    for (int dice = 1; dice <= count; dice++) {
        int reach = count_sums(dice, sides);
        accumulate(ways, reach);
        for (int sum = reach - 1; sum >= sides; sum--) ways[sum] -= ways[sum - sides];
    }
    accumulate(ways, sums);

    table->ways = ways[sums - 1];
    table->count = count;
    table->guide_shift = 0;
    while ((table->ways - 1) >> table->guide_shift >= DICE_GUIDES) table->guide_shift++;
    int sum = 0;
    for (uint64_t guide = 0; guide << table->guide_shift < table->ways; guide++) {
        while (guide << table->guide_shift >= ways[sum]) sum++;
        table->guide[guide] = (uint8_t)sum;
    }
    return table;
}

static int64_t roll_each(const DiceTerm *term, Pcg *pcg) {
    int64_t sum = term->count;
    for (int i = 0; i < term->count; i++) sum += (int64_t)pcg_below(pcg, (uint64_t)term->sides);
    return sum * term->multiplier;
}

int32_t dice_roll_terms(const Dice *dice, Pcg *pcg) {
    int64_t total = dice->constant;
    for (int i = 0; i < dice->term_count; i++) {
        const DiceTerm *term = &dice->terms[i];
        total += term->table ? (int64_t)dice_table_roll(term->table, pcg) * term->multiplier
                             : roll_each(term, pcg);
    }
    return (int32_t)total;
}
