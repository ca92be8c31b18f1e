/* States that a stat block makes up for itself. */
#pragma once

#include "sim/import/translate/draft.h"

/* The statuses and counters that one sentence makes up are told apart by a number. */
const char *name_among(Arena *arena, const char *name, Effects before);

/* A status that does nothing but be asked about. Returns false if it is there already. */
bool add_mark(Draft *draft, const char *name, const char *about);

void add_status(Draft *draft, const char *name, const Node *traits);

/* For "the imp becomes cloaked until it is hit or until it misses": adds the status, and returns the effect
 * that gives it. Its key is NULL if the words are no such thing. */
Effect read_state(Draft *draft, Words words);

/* For an effect that happens `whenever`: the effect of giving a status that sees to it. */
Effect status_bearing(const Draft *draft, const Attack *within, Effects before, Effect effect);
void add_bearing_status(Draft *draft, const Effect *giving);
