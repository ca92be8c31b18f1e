#include "sim/import/translate/options.h"

#include "sim/import/english/terminals.h"

enum { MOST_OPTIONS = 6 };

/* One that changes the blow, or has terms of its own, would need all that a rider does. */
static bool read_option(const Draft *draft, const Line *line, Reading *reading, Effects *effects) {
    if (!is_mere_name(words_of(draft->arena, line->label)) ||
        !draft_read_text(draft, "clauses", line->text, reading))
        return false;
    if (reading->terms.when || reading->terms.uses || reading->stock_count || !reading->adds) return false;
    return settle_effects(draft, NULL, reading, effects) && effects->count;
}

int read_options(Draft *draft, Attack *attack, const Line *lines, const bool *left_out, int count) {
    Arena *arena = draft->arena;
    Reading offer;
    Reading label;
    Reading readings[MOST_OPTIONS];
    Effects effects[MOST_OPTIONS];
    if (*left_out || !draft_read_text(draft, "offer", lines->text, &offer) ||
        !draft_read_text(draft, "rider_label", lines->label, &label) || label.streak || label.saves ||
        label.second)
        return 0;
    int options = 0;
    for (const Line *line = lines + 1;
         line < lines + count && line->nested && !is_about_an_attack(draft, line); line++) {
        if (options == MOST_OPTIONS || left_out[1 + options] ||
            !read_option(draft, line, &readings[options], &effects[options]))
            return 0;
        options++;
    }
    if (options < 2) return 0;
    Node *rows = node_list(arena);
    for (int i = 0; i < options; i++) {
        node_append(arena, rows, record_of(arena, NULL, NULL, effects[i], attack->type));
        note_needs(draft, &readings[i], effects[i], false);
        if (readings[i].partly) draft_leave(draft, attack->printed.name, line_text(arena, &lines[1 + i]));
    }
    note_needs(draft, &label, (Effects){0}, false);
    Node *record = node_map(arena);
    put_given(arena, record, "when", both(arena, label.terms.when, turn_for(offer.terms)));
    put_given(arena, record, "uses", label.terms.uses);
    node_put(arena, record, "one_of", rows);
    node_append(arena, attack->triggers, record);
    return 1 + options;
}
