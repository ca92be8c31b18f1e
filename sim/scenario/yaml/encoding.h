/* From text as editors and word processors save it to the plain UTF-8 that was meant. */
#pragma once

#include "sim/base/arena.h"
#include "sim/base/problems.h"

#include <stdbool.h>

/* Reads UTF-8, UTF-16 or, with a warning, Windows-1252. Line ends become \n, and unusual spaces plain. */
bool encoding_decode(const char *bytes, size_t length, Place start, Text *utf8, Problems *problems);

/* A copy with accents composed and, unless it is `prose`, with plain dashes and no curly quotes around it. */
const char *encoding_tidy(Arena *arena, const char *text, size_t length, bool prose);
