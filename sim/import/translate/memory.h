/* Abilities that depend on what has happened earlier need counters and marks to remember it. */
#pragma once

#include "sim/import/translate/draft.h"

void remember_charge(Draft *draft);

/* The `when` of a rider that needs each swing of the attack to hit, or each to miss. NULL if the attack does
 * not have that many swings. */
const char *streak_when(const Draft *draft, const Attack *attack, const Reading *label);
void remember_streak(Draft *draft, Attack *attack, const Reading *label);

/* The same for a rider on the second roll in a turn that meets `when`. */
const char *second_time_when(const Draft *draft, const Attack *attack, const char *when);
void remember_times(Draft *draft, Attack *attack, const char *when);

/* The counter that an attack spends, if something readies it or gives its use back. */
const char *attack_counter(Arena *arena, const Attack *attack);

/* Makes such attacks spend it. To be called once every line has been read. */
void remember_uses(Draft *draft);

/* The key of a copy of the attack that has no limit, and is made only when something grants it. */
const char *lent_key(Arena *arena, const Attack *attack);

/* For an effect on its `next_attack`: the effect of setting a counter that this attack reads and clears. */
Effect priming(const Draft *draft, Effects before, Effect effect);
void remember_priming(Draft *draft, const Effect *setting);

/* For an attack that may be made only against the target of an earlier one. */
const char *prey_mark(Arena *arena, const Attack *attack);
void remember_prey(Draft *draft, Attack *attack);
