#include "sim/import/translate/group.h"

Words without_group_mark(Words label) {
    int end = label.count;
    if (words_have_at(label, 0, "(") && words_have_at(label, 1, "group") &&
        words_have_at(label, 2, "ability") && words_have_at(label, 3, ")"))
        return words_between(label, 4, end);
    bool ends_so = words_have_at(label, end - 3, "(") && words_have_at(label, end - 2, "group") &&
                   words_have_at(label, end - 1, ")");
    return ends_so ? words_between(label, 0, end - 3) : label;
}

const Line *read_group(Draft *draft, const bool *left_out) {
    const StatBlock *block = draft->block;
    const Line *rule = NULL;
    Reading reading = {0};
    int marked = 0;
    for (int i = 0; i < block->line_count; i++) {
        if (left_out[i]) continue;
        Words label = words_of(draft->arena, block->lines[i].label);
        marked += without_group_mark(label).count < label.count;
        if (!rule && draft_read_text(draft, "group_rule", block->lines[i].text, &reading))
            rule = &block->lines[i];
    }
    if (!rule || marked != 1) return NULL;
    draft->group = reading.terms;
    return rule;
}
