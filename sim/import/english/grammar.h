/* A grammar that turns a sentence into facts, but only if it accounts for every word.
 *
 * A pattern is a row of:
 *   take/deal      one of these words; see word_is()
 *   <name>         any pattern of that name, tried in order, or a terminal (terminals.h)
 *   { a | b }      one of these rows
 *   [ a | b ]      one of these rows, or nothing
 *   `key value`    a fact, in which $ stands for the last word or terminal that matched
 * Words such as "the" and "also" need not be provided for: see take_word().
 */
#pragma once

#include "sim/import/english/words.h"

typedef struct {
    const char *name, *pattern;
} Rule;

/* Each ends with {0}. */
extern const Rule COMMON_RULES[], GUARD_RULES[], ATTACK_RULES[], CLAUSE_RULES[], EFFECT_RULES[],
    TRAIT_RULES[], REACTION_RULES[], USAGE_RULES[], STOCK_RULES[];

typedef struct Grammar Grammar;

/* The words by which one stat block speaks of its creature and its attacks. */
typedef struct {
    Words creature;
    const Words *attacks;
    int attack_count;
    const char *status; /* a word that it has made up for a state, such as "cloaked"; or NULL */
    const char *size;   /* "large", "huge" or NULL */
} Names;

typedef struct {
    const char *key, *value;
} Fact;

typedef struct {
    const Fact *items;
    int count;
} Facts;

const Grammar *grammar_compile(Arena *arena);

/* Given the facts of one way to read the words, says whether they make sense. */
typedef struct {
    bool (*accepts)(void *user, Facts facts);
    void *user;
} Judge;

/* Tries each way to read the words until the judge, if there is one, accepts. Takes a bounded time, however
 * long or ambiguous they are. */
bool grammar_match(const Grammar *grammar, const char *rule, Words words, const Names *names, Arena *arena,
                   const Judge *judge);
