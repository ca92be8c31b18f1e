/* The parts of the grammar that are not fixed words: figures, natural rolls, and a stat block's own names. */
#pragma once

#include "sim/import/english/grammar.h"

/* Given the words that are left, returns the value of the first `length` if they are one of these, else NULL.
 */
typedef const char *TerminalTest(Words left, int length, const Names *names, Arena *arena);

enum { TO_THE_END = 0 };

typedef struct {
    const char *name;
    int longest; /* in words, or TO_THE_END if it takes all that are left */
    TerminalTest *test;
} Terminal;

/* NULL if there is none of that name. */
const Terminal *terminal_named(const char *name);

/* Whether any word speaks of the game's rules, so that the words might limit or change an ability. */
bool speaks_of_rules(Words words);

/* Whether the words only describe, so that they can change nothing. */
bool is_colour(Words words);

/* Whether a label only names what follows, and sets no terms on it. */
bool is_mere_name(Words words);
