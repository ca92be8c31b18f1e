/* Errors and warnings, gathered so that the user sees all of them in one go. */
#pragma once

#include "core/compiler.h"
#include "sim/base/text.h"

#include <stdio.h>

/* Past this much text, problems are only counted. */
enum { PROBLEMS_MAX_BYTES = 32 << 10 };

typedef struct {
    const char *file; /* or the flag that gave the value: "--set party.jak.hp" */
    int line, column; /* from 1; 0 where there is none */
} Place;

/* Starts as {0}. Not shared between threads. A message that is already there is not listed again. */
typedef struct {
    Text errors, warnings; /* a line each */
    int error_count;       /* rises at every call, repeated message or not */
} Problems;

/* Reads `file:line:column: what is wrong, and what would be right`. */
void problem(Problems *problems, Place place, const char *format, ...) PRINTF_LIKE(3);
void warning(Problems *problems, Place place, const char *format, ...) PRINTF_LIKE(3);

void problems_print(const Problems *problems, FILE *stream);
void problems_free(Problems *problems);
