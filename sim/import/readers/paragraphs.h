/* Puts wrapped rows of pasted text together again, as the lines of a stat block. */
#pragma once

#include "sim/import/readers/rows.h"

/* Reads the rows of ROW_TEXT among these. */
void add_paragraphs(Arena *arena, StatBlock *block, const Row *rows, int count);

/* Whether the row begins an attack, a labelled line or a section, and so is no prose. */
bool begins_line(Arena *arena, const Row *row);

/* Adds a row to the text that it carries on, mending a word that was broken in two. */
void add_wrapped(Text *text, const char *row);
