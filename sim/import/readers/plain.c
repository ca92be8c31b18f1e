/* Stat blocks pasted as text. Each is found by its line with the level, and reaches back to its name. */
#include "sim/import/readers/paragraphs.h"
#include "sim/import/readers/readers.h"

#include <ctype.h>
#include <string.h>

enum { FURTHEST_NAME = 10, LONGEST_NAME = 60 };

static bool may_be_name(const Row *row) {
    size_t length = strlen(row->text);
    return length <= LONGEST_NAME && !strchr(".!?,;\"", row->text[length - 1]);
}

/* The row of the name, among those from `floor` up to the kind line; or the kind line itself if there is
 * none. */
static int find_name(Arena *arena, Rows rows, int floor, int kind) {
    if (*rows.items[kind].name) return kind;
    int loose = kind;
    int at = kind - 1;
    for (; at >= floor && at >= kind - FURTHEST_NAME && rows.items[at].kind == ROW_TEXT; at--) {
        const Row *row = &rows.items[at];
        bool runs_on = at + 1 < kind && islower((unsigned char)*row[1].text);
        bool carries_on = at > floor && !row->after_gap && row[-1].kind == ROW_TEXT &&
                          !may_be_name(&row[-1]) && !begins_line(arena, &row[-1]) &&
                          !strchr(".!?)\":", row[-1].text[strlen(row[-1].text) - 1]);
        bool is_line = floor && begins_line(arena, row);
        if (is_line && (loose < kind || strchr(row->text, '+'))) break;
        if (row->is_heading || (is_title(row->text) && may_be_name(row) && !runs_on && !carries_on &&
                                *row->text != '-' && strncmp(row->text, "—", strlen("—")) != 0))
            return at;
        if (may_be_name(row) && !runs_on && !carries_on && (loose == kind || !row[1].after_gap)) loose = at;
    }
    return loose;
}

static bool has_defenses(const StatBlock *block) {
    for (int stat = STAT_AC; stat <= STAT_HP; stat++)
        if (!*block->stats[stat]) return false;
    return true;
}

/* Returns false, having taken nothing, if the block has one of the row's figures already. */
static bool take_stats(StatBlock *block, const Row *row) {
    for (int stat = 0; stat < STAT_COUNT; stat++)
        if (row->stats[stat] && *block->stats[stat]) return false;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        if (row->stats[stat]) block->stats[stat] = row->stats[stat];
    return true;
}

static const char *flavour_of(Arena *arena, const Row *from, const Row *to) {
    Text text = {0};
    for (; from < to; from++) add_wrapped(&text, from->text);
    const char *flavour = arena_text(arena, text_chars(&text), text.length);
    text_free(&text);
    return flavour;
}

static void add_headless(Findings *findings, const Row *row) {
    findings_add(findings, row->line)->fault =
        "these figures follow no line with a level, such as `Large 5th level wrecker [ooze]`";
}

/* Once the figures are complete, prose that stands apart is the text around the block. */
static bool ends_block(Arena *arena, const StatBlock *block, const Row *row) {
    if (!has_defenses(block) || row->kind != ROW_TEXT || begins_line(arena, row)) return false;
    if (islower((unsigned char)*row->text)) return false;
    return row->is_heading || row->after_gap || (is_title(row->text) && may_be_name(row));
}

static void read_block(Findings *findings, Rows rows, int name, int kind, int limit) {
    Arena *arena = findings->arena;
    const Row *head = &rows.items[kind];
    StatBlock block = block_start((Place){findings->file, rows.items[name].line});
    const char *title = name < kind ? rows.items[name].text : head->name;
    block.name = arena_text(arena, title, strlen(title) - (*title && title[strlen(title) - 1] == ':'));
    block.kind = head->kind_words;
    block.type = head->type;
    block.in_printed_order = true;
    take_stats(&block, head);
    int start = kind + 1;
    if (name < kind) block.flavour = flavour_of(arena, &rows.items[name + 1], head);
    /* The flavour may come beneath the kind line instead, before the initiative. */
    int prose_end = start;
    while (prose_end < limit && rows.items[prose_end].kind == ROW_TEXT &&
           !begins_line(arena, &rows.items[prose_end]))
        prose_end++;
    if (!*block.flavour && prose_end < limit && rows.items[prose_end].stats[STAT_INITIATIVE]) {
        block.flavour = flavour_of(arena, &rows.items[start], &rows.items[prose_end]);
        start = prose_end;
    }
    int end = start;
    while (end < limit && !ends_block(arena, &block, &rows.items[end]) &&
           take_stats(&block, &rows.items[end]))
        end++;
    add_paragraphs(arena, &block, rows.items + start, end - start);
    /* What follows may yet be meant as part of it. */
    for (; end < limit && rows.items[end].kind == ROW_TEXT; end++)
        if (begins_line(arena, &rows.items[end]))
            block_add(arena, &block, (Line){"", rows.items[end].text, SECTION_UNKNOWN});
    findings_add(findings, block.place.line)->block = block;
    if (end < limit) add_headless(findings, &rows.items[end]);
}

static int next_kind(Rows rows, int from) {
    while (from < rows.count && rows.items[from].kind != ROW_KIND) from++;
    return from;
}

bool read_plain(Findings *findings, const char *text) {
    Arena *arena = findings->arena;
    Rows rows = rows_of(arena, text);
    int kind = next_kind(rows, 0);
    for (int i = 0; i < kind && !findings->count; i++)
        if (rows.items[i].stats[STAT_PD]) add_headless(findings, &rows.items[i]);
    int name = kind < rows.count ? find_name(arena, rows, 0, kind) : kind;
    while (kind < rows.count) {
        int following = next_kind(rows, kind + 1);
        int next_name = following < rows.count ? find_name(arena, rows, kind + 1, following) : following;
        bool has_body = false;
        for (int i = kind; i < next_name; i++)
            has_body |=
                rows.items[i].kind == ROW_STATS || rows.items[i].stats[STAT_HP] || *rows.items[kind].type;
        /* A heading such as "2nd level" is no stat block. */
        if (has_body) read_block(findings, rows, name, kind, next_name);
        name = next_name;
        kind = following;
    }
    return findings->count > 0;
}
