/* "[Special trigger] C: Breath +9 vs. PD (1d3 nearby enemies)—12 fire damage", taken apart. */
#pragma once

#include "sim/base/arena.h"

#include <stdbool.h>

typedef struct {
    const char *name;
    const char *range; /* "close", "ranged", or NULL for melee */
    int bonus;
    const char *defense;  /* "ac", "pd" or "md" */
    const char **remarks; /* whatever stands in brackets before the hit */
    int remark_count;
    const char *hit;
} AttackLine;

/* The line may be parted anywhere between `label` and `text`. False if it is no attack. */
bool attack_line_parse(Arena *arena, const char *label, const char *text, AttackLine *attack);
