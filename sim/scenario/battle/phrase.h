/* Checks a phrase by itself, for those who write scenarios by program. */
#pragma once

#include <stdbool.h>

typedef enum { PHRASE_WHEN, PHRASE_ONLY, PHRASE_TO, PHRASE_USES, PHRASE_UNTIL } PhraseKind;

/* As for a creature with no vars, counters or attacks. Any tag passes, and so does a phrase that is sound
 * only in some records: battle_compile() is the judge of those. */
bool phrase_is_valid(PhraseKind kind, const char *text);
