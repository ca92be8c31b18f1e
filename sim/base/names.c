#include "sim/base/names.h"

#include "sim/base/text.h"

#include <string.h>

enum { LONGEST_COMPARED = 63, MOST_LISTED = 64, LATIN_1_LEAD = 0xC3 };

typedef struct {
    const unsigned char *next;
    unsigned char previous;
} Folding;

static Folding start_folding(const char *name) { return (Folding){(const unsigned char *)name, 0}; }

static bool is_separator(unsigned char c) { return c == ' ' || c == '-' || c == '_'; }

static char next_folded(Folding *folding) {
    unsigned char c = *folding->next;
    if (!c) return 0;
    folding->next++;
    bool accented_capital = folding->previous == LATIN_1_LEAD && c >= 0x80 && c <= 0x9E && c != 0x97;
    folding->previous = c;
    if (is_separator(c)) {
        while (is_separator(*folding->next)) folding->next++;
        return '_';
    }
    return (char)((c >= 'A' && c <= 'Z') || accented_capital ? c + ('a' - 'A') : c);
}

static int fold_into(char *folded, size_t room, const char *name) {
    Folding folding = start_folding(name);
    size_t length = 0;
    while (length < room && *folding.next) folded[length++] = next_folded(&folding);
    folded[length] = 0;
    return (int)length;
}

const char *name_fold(Arena *arena, const char *name) {
    size_t length = strlen(name);
    char *folded = arena_alloc(arena, length + 1, 1);
    fold_into(folded, length, name);
    return folded;
}

bool names_match(const char *a, const char *b) {
    Folding left = start_folding(a);
    Folding right = start_folding(b);
    for (;;) {
        char c = next_folded(&left);
        if (c != next_folded(&right)) return false;
        if (!c) return true;
    }
}

int name_find(const char *const *names, const char *name) {
    for (int i = 0; names && names[i]; i++)
        if (names_match(names[i], name)) return i;
    return -1;
}

int names_count(const char *const *names) {
    int count = 0;
    while (names && names[count]) count++;
    return count;
}

static int smaller(int a, int b) { return a < b ? a : b; }

/* Letters added, dropped, changed, or swapped with their neighbour. */
static int slips_between(const char *a, int a_length, const char *b, int b_length) {
    unsigned char slips[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++)
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i && j)
                best = smaller(smaller(slips[i - 1][j], slips[i][j - 1]) + 1,
                               slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = smaller(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = (unsigned char)best;
        }
    return slips[a_length][b_length];
}

const char *name_nearest(const char *const *names, int count, const char *name) {
    char typed[LONGEST_COMPARED + 1] = "";
    int typed_length = fold_into(typed, LONGEST_COMPARED, name);
    int allowed = typed_length < 2 ? 0 : 1 + typed_length / 5;
    const char *nearest = NULL;
    int fewest = allowed + 2;
    for (int i = 0; i < count; i++) {
        char known[LONGEST_COMPARED + 1] = "";
        int known_length = fold_into(known, LONGEST_COMPARED, names[i]);
        int slips = slips_between(typed, typed_length, known, known_length);
        if (slips > allowed) {
            bool part =
                smaller(typed_length, known_length) >= 4 && (strstr(known, typed) || strstr(typed, known));
            if (!part) continue;
            slips = allowed + 1;
        }
        if (slips < fewest) {
            fewest = slips;
            nearest = names[i];
        }
    }
    return nearest;
}

const char *names_listed(Arena *arena, const char *const *names, int count) {
    Text list = {0};
    for (int i = 0; i < smaller(count, MOST_LISTED); i++) {
        if (i) text_add(&list, i == count - 1 ? " or " : ", ");
        text_add(&list, names[i]);
    }
    if (count > MOST_LISTED) text_format(&list, " or %d more", count - MOST_LISTED);
    const char *listed = arena_text(arena, text_chars(&list), list.length);
    text_free(&list);
    return listed;
}

const char *name_advice(Arena *arena, const char *const *names, int count, const char *name) {
    if (!count) return "there are none here";
    const char *nearest = name_nearest(names, count, name);
    if (nearest) return arena_format(arena, "did you mean `%s`?", nearest);
    return arena_format(arena, "use %s", names_listed(arena, names, count));
}
