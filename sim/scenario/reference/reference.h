/* Descriptions of every setting, drawn from the tables. */
#pragma once

#include "sim/base/text.h"

/* A JSON Schema (draft 7) for editors. It knows keys, words and ranges, but not phrases or expressions. */
void reference_schema(Text *json);

/* The settings and the metrics of every game, as a Markdown page. */
void reference_page(Text *markdown);
