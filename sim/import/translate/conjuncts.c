#include "sim/import/translate/conjuncts.h"

#include <string.h>

enum { LONGEST_SUBJECT = 20, LONGEST_SENTENCE = 70 };

static Words joined(Arena *arena, Words first, Words second) {
    Word *items = ARENA_NEW(arena, Word, first.count + second.count);
    memcpy(items, first.items, sizeof *items * (size_t)first.count);
    memcpy(items + first.count, second.items, sizeof *items * (size_t)second.count);
    return (Words){items, first.count + second.count};
}

/* A guard on the last part might be meant for them all. */
static bool may_reach_back(Words first, Words last) {
    return words_find(last, "if/while/when/unless/until/as") >= 0 ||
           (words_find(last, "against") >= 0 && words_find(first, "against/from") < 0);
}

static int read_parts(const Draft *draft, Words subject, Words rest, Reading *readings) {
    Words first = {0};
    int count = 0;
    for (int end = 1; end <= rest.count && count < MOST_CONJUNCTS; end++) {
        if (end < rest.count && !words_have_at(rest, end, ",/and")) continue;
        Words part = words_between(rest, 0, end);
        if (!draft_read(draft, "trait", joined(draft->arena, subject, part), &readings[count])) continue;
        if (!count++) first = part;
        if (end == rest.count) return may_reach_back(first, part) ? 0 : count;
        end += words_have_at(rest, end, ",") && words_have_at(rest, end + 1, "and");
        rest = words_between(rest, end + 1, rest.count);
        end = 0;
    }
    return 0;
}

int read_conjuncts(const Draft *draft, Words sentence, Reading readings[MOST_CONJUNCTS]) {
    if (sentence.count > LONGEST_SENTENCE || words_find(sentence, "and") < 0) return 0;
    for (int end = sentence.count < LONGEST_SUBJECT ? sentence.count : LONGEST_SUBJECT; end > 0; end--) {
        Words subject = words_between(sentence, 0, end);
        if (draft_read(draft, "shared_subject", subject, readings))
            return read_parts(draft, subject, words_between(sentence, end, sentence.count), readings);
    }
    return 0;
}
