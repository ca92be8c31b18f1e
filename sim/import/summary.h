/* What an import came to, for people to read. */
#pragma once

#include "sim/import/import.h"

/* Lists what was refused or renamed, then counts the complete, the partial and the refused. */
void import_summarise(const Import *import, Text *text);
