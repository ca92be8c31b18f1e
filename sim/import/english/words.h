/* English as a row of words, each in the one spelling that the grammar knows. */
#pragma once

#include "sim/base/arena.h"

#include <stdbool.h>

typedef enum {
    WORD_PLAIN,
    WORD_MARK,      /* punctuation */
    WORD_NUMBER,    /* 12, and "two" */
    WORD_DICE,      /* 2d6+1 */
    WORD_SIGNED,    /* -4, +1d6 */
    WORD_THRESHOLD, /* 16+ */
    WORD_RANGE,     /* 1-5 */
} WordKind;

typedef struct {
    WordKind kind;
    const char *text;        /* in lower case */
    const char *start, *end; /* in the source */
} Word;

typedef struct {
    const Word *items;
    int count;
} Words;

/* Takes text that is free of markup. Hyphens part words, and contractions are spelt out. */
Words words_of(Arena *arena, const char *text);

static inline Words words_between(Words words, int from, int to) {
    return (Words){words.items + from, to - from};
}

/* Takes the first sentence off `rest`, and returns it without its full stop. */
Words words_take_sentence(Words *rest);
Words words_last_sentence(Words words);

/* The source of the words. */
const char *words_source(Arena *arena, Words words);

/* `choices` is "this/that/other". A choice of three letters or more also stands for its form in -s or -es. */
bool word_is(const char *word, const char *choices);

/* The same for the word at an index, which may be out of range. */
bool words_have_at(Words words, int index, const char *choices);

/* The index of the first word that is one of the choices, or -1. */
int words_find(Words words, const char *choices);

/* Whether any is a number, dice, or the like. */
bool words_have_a_figure(Words words);

bool words_match_at(Words words, int index, Words part);
