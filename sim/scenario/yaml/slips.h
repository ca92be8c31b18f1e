/* Slips that people make in YAML, and words for them that name the cause. */
#pragma once

#include "sim/base/problems.h"

#include <stdbool.h>

/* What libyaml said. Lines and columns count from 0. */
typedef struct {
    const char *problem, *context;
    int line, column, context_line;
} SyntaxError;

void slip_explain(const char *text, Place start, SyntaxError error, Problems *problems);

/* Reports text such as `hp:10`, and returns whether it was. */
bool slip_missing_space(const char *text, Place place, Problems *problems);

/* Reports text such as `1,000` or `0,5`, and returns whether it was. */
bool slip_comma_in_number(const char *text, Place place, Problems *problems);

/* The place that is `line` lines and `column` columns into a text. */
Place place_within(Place start, size_t line, size_t column);
