/* The lines of pasted text, each with what it seems to be. */
#pragma once

#include "sim/import/block.h"

typedef enum {
    ROW_TEXT,
    ROW_KIND,  /* "Large 5th level wrecker [ooze]" */
    ROW_STATS, /* "PD 19  HP 120" */
} RowKind;

typedef struct {
    RowKind kind;
    const char *text; /* free of markup, and never empty */
    int line, indent;
    bool after_gap;   /* a blank line comes before it */
    bool is_heading;  /* marked as one, with # */
    bool is_itemised; /* it begins with a bullet, or in bold or italics */

    const char *stats[STAT_COUNT];        /* NULL for those that it does not give */
    const char *name, *kind_words, *type; /* of ROW_KIND; "" where it gives none */
} Row;

typedef struct {
    Row *items;
    int count;
} Rows;

Rows rows_of(Arena *arena, const char *text);

/* Whether it is short and capitalised as names are. */
bool is_title(const char *text);
