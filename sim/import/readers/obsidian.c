/* Obsidian notes with fenced blocks for the Fantasy Statblocks plugin. */
#include "sim/base/names.h"
#include "sim/import/readers/markup.h"
#include "sim/import/readers/readers.h"
#include "sim/scenario/shape.h"

#include <string.h>
#include <strings.h>

enum { SHORTEST_FENCE = 3 };

/* Keys that fill the head of the block, or that only say how to draw it. */
static const char *const HEAD_KEYS[] = {"name",    "size",        "strength",     "role",         "type",
                                        "mook",    "flavor_text", "description",  "levelordinal", "layout",
                                        "columns", "columnwidth", "columnheight", "forcecolumns", "image",
                                        "source",  "dice",        "render",       "bestiary",     NULL};

static Section section_of(const char *key) {
    if (strstr(key, "nast")) return SECTION_NASTIER;
    if (strstr(key, "trig")) return SECTION_TRIGGERED;
    if (!strncmp(key, "action", strlen("action")) || !strcmp(key, "attacks")) return SECTION_ACTIONS;
    if (!strncmp(key, "trait", strlen("trait")) || !strncmp(key, "vulnerab", strlen("vulnerab")) ||
        !strncmp(key, "resist", strlen("resist")))
        return SECTION_TRAITS;
    return SECTION_UNKNOWN;
}

static void add_entries(Arena *arena, StatBlock *block, const Node *node, Section section, bool nested);

/* An entry's riders are a list under it, by whatever key. */
static void add_entry(Arena *arena, StatBlock *block, const Node *entry, Section section, bool nested) {
    Line line = {markup_of(arena, node_get(entry, "name")), markup_of(arena, node_get(entry, "desc")),
                 section, nested};
    block_add(arena, block, line);
    EACH_CHILD(child, entry) {
        bool is_read = !strcmp(child->folded_key, "name") || !strcmp(child->folded_key, "desc");
        if (!is_read || child->kind != NODE_SCALAR) add_entries(arena, block, child, section, true);
    }
}

static void add_entries(Arena *arena, StatBlock *block, const Node *node, Section section, bool nested) {
    if (node->kind == NODE_MAP) {
        add_entry(arena, block, node, section, nested);
    } else if (node->kind == NODE_LIST) {
        EACH_CHILD(child, node) add_entries(arena, block, child, section, nested);
    } else if (*markup_of(arena, node)) {
        const char *text = markup_of(arena, node);
        Line line = node->key ? (Line){markup_strip(arena, node->key), text} : line_labelled(arena, text);
        block_add(arena, block, (Line){line.label, line.text, section, nested});
    }
}

static void read_block(Findings *findings, const char *yaml, int line) {
    Arena *arena = findings->arena;
    const Node *root = findings_parse(findings, yaml, line + 1);
    if (!root) return;
    StatBlock *block = &findings_add(findings, line)->block;
    if (root->kind != NODE_MAP) return;
    block->name = markup_of(arena, node_get(root, "name"));
    block->flavour = markup_of(arena, node_get(root, "flavor_text"));
    if (!*block->flavour) block->flavour = markup_of(arena, node_get(root, "description"));
    block->type = markup_of(arena, node_get(root, "type"));
    const Node *mook = node_get(root, "mook");
    block->kind =
        arena_format(arena, "%s %s %s%s", markup_of(arena, node_get(root, "size")),
                     markup_of(arena, node_get(root, "strength")), markup_of(arena, node_get(root, "role")),
                     mook && node_truth(mook) == 1 ? " mook" : "");
    EACH_CHILD(child, root) {
        int stat = name_find(STAT_NAMES, child->folded_key);
        if (stat >= 0)
            block->stats[stat] = markup_of(arena, child);
        else if (name_find(HEAD_KEYS, child->folded_key) < 0 ||
                 (child->count && strcmp(child->folded_key, "source") != 0))
            add_entries(arena, block, child, section_of(child->folded_key), false);
    }
}

/* What follows the fence that the line begins with, or NULL. */
static const char *after_fence(const char *line) {
    size_t length = strspn(line, *line == '~' ? "~" : "`");
    return length >= SHORTEST_FENCE ? line + length + strspn(line + length, " ") : NULL;
}

bool read_obsidian(Findings *findings, const char *text) {
    Text yaml = {0};
    int opened_on = 0;
    size_t margin = 0; /* a block in a callout or a list has the same margin on every line */
    int number = 1;
    for (const char *line = text; *line; number++) {
        size_t length = strcspn(line, "\n");
        size_t indent = strspn(line, "> \t");
        const char *language = after_fence(line + indent);
        if (opened_on && language) {
            read_block(findings, text_chars(&yaml), opened_on);
            text_clear(&yaml);
            opened_on = 0;
        } else if (opened_on) {
            size_t skipped = indent < margin ? indent : margin;
            text_add_span(&yaml, line + skipped, length - skipped);
            text_add_char(&yaml, '\n');
        } else if (language && !strncasecmp(language, "statblock", strlen("statblock"))) {
            opened_on = number;
            margin = indent;
        }
        line += length + (line[length] != 0);
    }
    if (opened_on) read_block(findings, text_chars(&yaml), opened_on);
    text_free(&yaml);
    return findings->count > 0;
}
