/* A trait while it is being read, and what its sentences may come to. */
#pragma once

#include "sim/import/translate/draft.h"

typedef struct {
    Draft *draft;
    const char *name;
    bool is_nastier;
    const Attack *under; /* it may be about that attack alone */
    Terms terms;
} Trait;

static inline void put_record(const Trait *trait, Node *map, const Node *record) {
    const char *name = key_of(trait->draft->arena, trait->name, ' ', "trait");
    draft_put_record(trait->draft, map, name, record, trait->is_nastier);
}

static inline bool has_terms(const Trait *trait) {
    return trait->terms.uses || trait->terms.when || trait->terms.action || trait->terms.event;
}

/* Each returns false, with no change, if the creature cannot have what the sentence says. */
bool add_properties(const Trait *trait, const Reading *reading);
bool add_records(const Trait *trait, const Reading *reading);
