#include "sim/scenario/library.h"

#include "sim/base/names.h"
#include "sim/scenario/battle/compile.h"
#include "sim/scenario/builtin.h"
#include "sim/scenario/frame.h"
#include "sim/scenario/merge.h"
#include "sim/scenario/shape.h"

#include <string.h>

/* The entries that are being expanded, each using the next. */
typedef struct {
    const Library *library;
    Arena *arena;
    Problems *problems;
    const Node *entries[LIBRARY_MAX_DEPTH + 1];
    int depth;
} Chain;

Library library_from(const Node *written, Arena *arena, Problems *problems) {
    const Setting *setting = frame_setting("library");
    Setting item = setting_of_item(setting);
    Node *entries = node_map(arena);
    if (written && shape_check(written, setting, problems))
        EACH_CHILD(entry, written)
            if (!node_removes(entry, &item) && shape_check(entry, &item, problems))
                node_append(arena, entries, entry);
    return (Library){index_of(arena, entries)};
}

const Node *library_entries(const Library *library, Arena *arena) {
    Node *all = node_map(arena);
    if (library->own.map)
        EACH_CHILD(entry, library->own.map) node_append(arena, all, entry);
    for (int file = 0; file < builtin_file_count(); file++) {
        const Node *entries = builtin_entries(file);
        EACH_CHILD(entry, entries)
            if (!index_get(&library->own, entry->folded_key)) node_append(arena, all, entry);
    }
    return all;
}

const char *library_advice(const Library *library, Arena *arena, const char *name) {
    Arena scratch = {0};
    const Node *all = library_entries(library, &scratch);
    const char *nearest = name_nearest(node_keys(&scratch, all), all->count, name);
    arena_free(&scratch);
    return nearest ? arena_format(arena, "did you mean `%s`?", nearest) : "`affray list` shows what there is";
}

static bool on_chain(const Chain *chain, const Node *entry) {
    for (int i = 0; i < chain->depth; i++)
        if (chain->entries[i] == entry) return true;
    return false;
}

/* An entry that shadows a built-in one may start from it. */
static const Node *find_used(const Chain *chain, const Node *use) {
    if (!shape_check(use, &(Setting){.name = "use", .type = SETTING_WORD}, chain->problems)) return NULL;
    const char *name = name_fold(chain->arena, use->text);
    const Node *own = index_get(&chain->library->own, name);
    const Node *entry = own && !on_chain(chain, own) ? own : builtin_find(name);
    if (!entry && !own)
        problem(chain->problems, use->place, "the library has no `%s`; %s", use->text,
                chain->problems->errors.length < PROBLEMS_MAX_BYTES
                    ? library_advice(chain->library, chain->arena, use->text)
                    : "");
    else if (!entry || on_chain(chain, entry))
        problem(chain->problems, use->place, "`%s` uses itself; take one `use` out of the circle", use->text);
    else if (chain->depth >= LIBRARY_MAX_DEPTH)
        problem(chain->problems, use->place, "`use` goes too deep here; the limit is 32");
    else if (entry->kind == NODE_MAP)
        return entry;
    else
        shape_check(entry, &(Setting){.type = SETTING_RECORD, .flags = SETTING_CREATURE}, chain->problems);
    return NULL;
}

static const Node *expand(Chain *chain, const Node *creature) {
    int index = node_find(creature, "use");
    if (index < 0) return creature;
    const Node *use = creature->children[index];
    Node *own = node_with(chain->arena, creature, index, NULL);
    if (node_truth(use) == 0) return own;
    const Node *entry = find_used(chain, use);
    if (!entry) {
        own->incomplete = true;
        return own;
    }
    chain->entries[chain->depth++] = entry;
    const Node *base = expand(chain, entry);
    Setting setting = {.type = SETTING_RECORD, .table = &CREATURE_TABLE};
    return merge(&(Merger){chain->arena, base->incomplete ? NULL : chain->problems}, base, own, &setting);
}

const Node *library_expand(const Library *library, const Node *creature, Arena *arena, Problems *problems) {
    return expand(&(Chain){library, arena, problems}, creature);
}

const Node *library_entry(const Library *library, const char *folded_name, Arena *arena, Problems *problems) {
    const Node *entry = index_get(&library->own, folded_name);
    if (!entry) entry = builtin_find(folded_name);
    return entry ? expand(&(Chain){library, arena, problems, {entry}, 1}, entry) : NULL;
}

static bool any_has_label(const Node *creatures, const char *label) {
    if (!creatures) return false;
    EACH_CHILD(creature, creatures) {
        const Node *tags = node_get(creature, "tags");
        if (tags && names_match(tags->text, label)) return true;
        if (tags)
            EACH_CHILD(tag, tags)
                if (names_match(tag->text, label)) return true;
        if (node_get(node_get(creature, "statuses"), label)) return true;
        if (any_has_label(node_get(creature, "summons"), label)) return true;
    }
    return false;
}

bool library_has_label(const Library *library, const char *label) {
    if (library && any_has_label(library->own.map, label)) return true;
    /* The built-in files are in lower case, and most need not be parsed to be ruled out. */
    char first_word[16] = "";
    size_t length = strcspn(label, "_");
    memcpy(first_word, label, length < sizeof first_word ? length : sizeof first_word - 1);
    for (int file = 0; file < builtin_file_count(); file++)
        if (strstr(builtin_text(file), first_word) && any_has_label(builtin_entries(file), label))
            return true;
    return false;
}
