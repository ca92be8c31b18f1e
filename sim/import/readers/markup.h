/* From HTML, Markdown and inline rolls to the words that a reader would see. */
#pragma once

#include "sim/scenario/node.h"

/* Paragraphs are parted by one \n. Quotes are straight, ligatures spelt out, and each dash is - or an em
 * dash. */
const char *markup_strip(Arena *arena, const char *text);

/* The same for a scalar; "" for anything else, NULL and `null` included. */
const char *markup_of(Arena *arena, const Node *node);
