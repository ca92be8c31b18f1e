#include "sim/import/readers/rows.h"

#include "sim/base/names.h"
#include "sim/import/english/words.h"
#include "sim/import/readers/markup.h"

#include <ctype.h>
#include <string.h>

enum { TAB_WIDTH = 4, LONGEST_TITLE = 70, LONGEST_SMALL_WORD = 4, LONGEST_TYPE = 3, LONGEST_HEAD_ROW = 300 };

#define KIND_WORDS \
    ROLE_WORDS "/normal/medium/regular/small/tiny/large/huge/weakling/elite/double/triple/strength/size"
#define SEPARATORS ",/;/./:/—/per/•/·/="

static const char *const BULLETS[] = {"- ", "* ", "+ ", "•", "◦", "▪", "■", "●", "·", "‣", "– ", "— ", "→"};

bool is_title(const char *text) {
    size_t length = strlen(text);
    if (!length || length > LONGEST_TITLE || strchr(".!?,;", text[length - 1]) ||
        islower((unsigned char)*text))
        return false;
    for (const char *word = text; *word; word += strspn(word, " ")) {
        size_t size = strcspn(word, " ");
        if (size > LONGEST_SMALL_WORD && islower((unsigned char)*word)) return false;
        word += size;
    }
    return true;
}

static Row plain_row(Arena *arena, const char *start, size_t length) {
    char *at = arena_text(arena, start, length);
    Row row = {0};
    for (char *bar = strchr(at, '|'); bar && !strstr(at, "[["); bar = strchr(bar, '|')) *bar = ' ';
    for (; *at && strchr(" \t>", *at); at++) row.indent += *at == '\t' ? TAB_WIDTH : 1;
    row.is_heading = *at == '#';
    at += strspn(at, "#");
    for (int i = 0; i < COUNT_OF(BULLETS) && !row.is_itemised; i++) {
        /* A long dash before a figure is the rest of an attack line. */
        size_t size = strlen(BULLETS[i]);
        row.is_itemised = !strncmp(at, BULLETS[i], size) && !isdigit((unsigned char)at[size]);
        if (row.is_itemised) at += size;
    }
    row.is_itemised |= !strncmp(at, "**", 2) || !strncmp(at, "__", 2);
    row.text = markup_strip(arena, at);
    bool is_rule = !row.text[strspn(row.text, "-=:~ ")];
    if (is_rule) row.text = "";
    return row;
}

static int stat_at(Words words, int index) {
    if (words_have_at(words, index, "init")) return STAT_INITIATIVE;
    int stat = index < words.count ? name_find(STAT_NAMES, words.items[index].text) : -1;
    return stat == STAT_LEVEL ? -1 : stat;
}

static bool is_figure_at(Words words, int index) {
    return index < words.count &&
           (words.items[index].kind == WORD_NUMBER || words.items[index].kind == WORD_SIGNED);
}

static bool stat_starts_at(Words words, int index) {
    return stat_at(words, index) >= 0 &&
           is_figure_at(words, index + 1 + words_have_at(words, index + 1, ":/=/—"));
}

static int skip(Words words, int index, const char *choices) {
    while (words_have_at(words, index, choices)) index++;
    return index;
}

/* The end of a figure and of any remark on it. Only initiative has remarks that are not in brackets. */
static int value_end(Words words, int start, Stat stat) {
    int end = start + 1;
    if (stat == STAT_INITIATIVE) {
        while (end < words.count && !stat_starts_at(words, end) &&
               !words_have_at(words, end, "vulnerability"))
            end++;
        while (end > start + 1 && words_have_at(words, end - 1, SEPARATORS)) end--;
    } else if (words_have_at(words, end, "or") && is_figure_at(words, end + 1)) {
        end += 2;
    } else if (words_have_at(words, end, "(")) {
        while (end < words.count && !words_have_at(words, end - 1, ")")) end++;
    }
    return end + words_have_at(words, end, "mook");
}

/* Reads figures from the start of the words, and returns the index after them. */
static int take_stats(Arena *arena, Words words, Row *row) {
    int at = 0;
    for (;; at = skip(words, at, SEPARATORS)) {
        int stat = stat_at(words, at);
        if (is_figure_at(words, at) && stat_at(words, at + 1) == STAT_HP && at && !row->stats[STAT_HP]) {
            row->stats[STAT_HP] = words.items[at].text;
            at += 2;
            continue;
        }
        bool is_in_words =
            stat == STAT_INITIATIVE && words_have_at(words, at + 1, ":") && at + 2 < words.count;
        if ((!stat_starts_at(words, at) && !is_in_words) || row->stats[stat]) return at;
        int start = at + 1 + words_have_at(words, at + 1, ":/=/—");
        at = value_end(words, start, stat);
        row->stats[stat] = words_source(arena, words_between(words, start, at));
    }
}

/* Where "5th level" or "level 5" starts and ends. */
static bool find_level(Arena *arena, Words words, Row *row, int *start, int *end) {
    int at = words_find(words, "level/lvl");
    if (at < 0) return false;
    int number = at - 1 - words_have_at(words, at - 1, "—");
    number -= words_have_at(words, number, "st/nd/rd/th");
    if (number < 0 || words.items[number].kind != WORD_NUMBER)
        number = at + 1 + words_have_at(words, at + 1, ":/.");
    if (number >= words.count || words.items[number].kind != WORD_NUMBER) return false;
    row->stats[STAT_LEVEL] = words_source(arena, words_between(words, number, number + 1));
    *start = number < at ? number : at;
    *end = (number < at ? at : number) + 1;
    return true;
}

static bool is_kind_word(Words words, int index) {
    return words_have_at(words, index, KIND_WORDS "/,/—/per") || words_have_at(words, index, "x") ||
           (words_have_at(words, index, "2/3") && words_have_at(words, index + 1, "x"));
}

/* Returns the index after "[ooze]", or after a type that has no brackets. */
static int take_type(Arena *arena, Words words, int at, Row *row) {
    bool is_bracketed = words_have_at(words, at, "(");
    int start = at + is_bracketed;
    int end = start;
    while (end < words.count &&
           (is_bracketed ? !words_have_at(words, end, ")")
                         : end - start < LONGEST_TYPE && words.items[end].kind == WORD_PLAIN &&
                               stat_at(words, end) < 0))
        end++;
    row->type = words_source(arena, words_between(words, start, end));
    return end + (is_bracketed && end < words.count);
}

/* Returns the index after what it has read, or 0 if the row is no kind line. */
static int take_kind(Arena *arena, Words words, Row *row) {
    int start = 0;
    int end = 0;
    if (!find_level(arena, words, row, &start, &end)) return 0;
    int first = start;
    int last = end;
    while (first && is_kind_word(words, first - 1)) first--;
    while (is_kind_word(words, last)) last++;
    /* In "Dire Archer, 2nd level archer" the name ends at the comma. */
    for (int i = first; first && i < start; i++)
        if (words_have_at(words, i, ",/—")) first = i + 1;
    int name_end = first;
    while (words_have_at(words, name_end - 1, ",/—/:/(")) name_end--;
    row->name = words_source(arena, words_between(words, 0, name_end));
    row->kind_words = arena_format(arena, "%s %s", words_source(arena, words_between(words, first, start)),
                                   words_source(arena, words_between(words, end, last)));
    bool has_role = words_find(words_between(words, first, last), ROLE_WORDS) >= 0;
    bool is_bracketed = words_have_at(words, last, "(");
    if (*row->name && (!has_role || !is_title(row->name) || words_have_at(words, name_end - 1, "a/an/the")))
        return 0;
    int after = take_type(arena, words, last, row);
    if (!is_bracketed && (words_have_at(words, after, ".") || (!has_role && *row->type))) return 0;
    return skip(words, after, SEPARATORS "/)");
}

/* Returns what is left of the row's text, or NULL. */
static const char *classify(Arena *arena, Row *row) {
    if (strlen(row->text) > LONGEST_HEAD_ROW) return NULL;
    Words words = words_of(arena, row->text);
    Row read = *row;
    int at = take_kind(arena, words, &read);
    if (!at) read = *row;
    read.kind = at ? ROW_KIND : ROW_STATS;
    at += take_stats(arena, words_between(words, at, words.count), &read);
    bool has_more = at < words.count;
    if (!at || (has_more && !words_have_at(words, at, "vulnerability"))) return NULL;
    *row = read;
    return has_more ? words.items[at].start : NULL;
}

/* Web pages give "AC PD MD HP" and then the four figures, in a row or a column. Returns how many rows that
 * is. */
static int join_table(Arena *arena, Row *rows, int count) {
    int stats[STAT_COUNT];
    int named = 0;
    int filled = 0;
    Row table = rows[0];
    for (int row = 0; row < count && rows[row].kind == ROW_TEXT && strlen(rows[row].text) < LONGEST_TITLE;
         row++) {
        Words words = words_of(arena, rows[row].text);
        for (int i = skip(words, 0, SEPARATORS); i < words.count; i = skip(words, i + 1, SEPARATORS)) {
            if (stat_at(words, i) >= 0 && !filled && named < STAT_COUNT) {
                stats[named++] = stat_at(words, i);
            } else if (is_figure_at(words, i) && filled < named) {
                int end = value_end(words, i, STAT_HP);
                table.stats[stats[filled++]] = words_source(arena, words_between(words, i, end));
                i = end - 1;
            } else {
                return 0;
            }
        }
        if (!named) return 0;
        if (filled < named) continue;
        table.kind = ROW_STATS;
        rows[0] = table;
        return row + 1;
    }
    return 0;
}

static bool has_only_kind_words(Arena *arena, const Row *row) {
    Words words = words_of(arena, row->text);
    return row->kind == ROW_TEXT && !row->is_heading && skip(words, 0, KIND_WORDS) == words.count;
}

/* The kind line too may be spread over several rows. Returns how many of those from `rows` on it takes. */
static int join_kind(Arena *arena, Row *rows, int count, Rows *kept) {
    Row *row = rows;
    bool is_bare = !row->kind_words[strspn(row->kind_words, " ")];
    for (; is_bare && kept->count && has_only_kind_words(arena, &kept->items[kept->count - 1]); kept->count--)
        row->kind_words = arena_format(arena, "%s %s", kept->items[kept->count - 1].text, row->kind_words);
    int taken = 1;
    for (; taken < count && !*row->type && has_only_kind_words(arena, &rows[taken]); taken++)
        row->kind_words = arena_format(arena, "%s %s", row->kind_words, rows[taken].text);
    if (taken == count || *row->type || rows[taken].kind != ROW_TEXT) return taken;
    const char *next = rows[taken].text;
    bool is_bracketed = *next == '[' && strcspn(next, "]") == strlen(next) - 1;
    if (!is_bracketed && (taken == 1 || strchr(next, ' ') || stat_at(words_of(arena, next), 0) >= 0))
        return taken;
    row->type = next;
    return taken + 1;
}

Rows rows_of(Arena *arena, const char *text) {
    Rows rows = {0};
    bool after_gap = true;
    int number = 1;
    for (const char *line = text; *line; number++) {
        size_t length = strcspn(line, "\n");
        Row row = plain_row(arena, line, length);
        line += length + (line[length] != 0);
        row.line = number;
        row.after_gap = after_gap;
        after_gap = !*row.text;
        if (after_gap) continue;
        const char *more = classify(arena, &row);
        *ARENA_PUSH(arena, rows.items, rows.count) = row;
        if (more) *ARENA_PUSH(arena, rows.items, rows.count) = (Row){ROW_TEXT, more, number, row.indent};
    }
    Rows kept = {rows.items};
    for (int at = 0; at < rows.count;) {
        Row *row = &rows.items[at];
        int taken = row->kind == ROW_KIND ? join_kind(arena, row, rows.count - at, &kept)
                                          : join_table(arena, row, rows.count - at);
        kept.items[kept.count++] = *row;
        at += taken ? taken : 1;
    }
    return kept;
}
