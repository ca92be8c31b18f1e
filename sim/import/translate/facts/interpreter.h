/* Facts come in the order of their words. Some are noted until a later one takes them up: an `amount` and a
 * `type` wait for a `damage`, and each `word` waits for the fact that says what the phrase is for. */
#pragma once

#include "sim/import/translate/reading.h"

#include <stdlib.h>

/* What a guard that is met now applies to. */
typedef enum { GUARD_SENTENCE, GUARD_WHAT_FOLLOWS, GUARD_THIS_CLAUSE } GuardScope;

typedef struct {
    Arena *arena;
    const char *const *attack_keys;
    Reading *reading;
    const char *amount, *type, *phrase, *verb;
    const char *topic; /* who "it" is */
    const char *to, *guard;
    const char *among, *only; /* guards on a group: while it is being named, and once it is */
    const char *kin;          /* that a count of allies is of */
    const char *test;
    Stock stock; /* its arguments come before its name */
    bool otherwise;
    bool to_is_pronoun;
    bool names_a_group; /* so "it" and "they" may be those */
    bool names_only_me; /* so "it" can be nobody else */
    GuardScope scope;
    int clause_start, subject_start; /* among the effects */
    int resisted_start;              /* among the properties */
    bool is_open;
} Interpreter;

typedef struct {
    const char *keys;
    void (*handle)(Interpreter *in, const char *key, const char *value);
} FactHandler;

/* Each ends with {0}. */
extern const FactHandler NOTE_FACTS[], GUARD_FACTS[], EFFECT_FACTS[], PROPERTY_FACTS[];

/* Every handler has the one signature, and few need all of it. */
#define HANDLER(name) \
    static void name(Interpreter *in, const char *key __attribute__((unused)), \
                     const char *value __attribute__((unused)))

static inline const char *take(const char **noted) {
    const char *text = *noted;
    *noted = NULL;
    return text;
}

/* A fact with no value of its own takes up the phrase. */
static inline const char *or_phrase(Interpreter *in, const char *value) {
    return *value ? value : take(&in->phrase);
}

static inline const char *attack_key(const Interpreter *in, const char *index) {
    return in->attack_keys[strtol(index, NULL, 10)];
}

static inline Effect *last_effect(const Interpreter *in) {
    return &in->reading->effects.items[in->reading->effects.count - 1];
}

static inline void add_word(Interpreter *in, const char *word) {
    in->phrase = in->phrase ? arena_format(in->arena, "%s %s", in->phrase, word) : word;
}

void add_guard(Interpreter *in, const char *guard);
