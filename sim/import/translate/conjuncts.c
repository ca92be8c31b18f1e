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

static int read_shared_subject(const Draft *draft, Words sentence, Reading *readings) {
    for (int end = sentence.count < LONGEST_SUBJECT ? sentence.count : LONGEST_SUBJECT; end > 0; end--) {
        Words subject = words_between(sentence, 0, end);
        if (draft_read(draft, "shared_subject", subject, readings))
            return read_parts(draft, subject, words_between(sentence, end, sentence.count), readings);
    }
    return 0;
}

/* Two whole statements. Terms on either might be meant for both. */
static int read_side_by_side(const Draft *draft, Words sentence, Reading *readings) {
    if (words_find(sentence, "if/while/when/unless/until/once/twice/as") >= 0) return 0;
    for (int at = 1; at + 2 < sentence.count; at++) {
        if (!words_have_at(sentence, at, ",") || !words_have_at(sentence, at + 1, "and")) continue;
        Words first = words_between(sentence, 0, at);
        Words second = words_between(sentence, at + 2, sentence.count);
        if (draft_read(draft, "trait", first, &readings[0]) &&
            draft_read(draft, "trait", second, &readings[1]))
            return 2;
    }
    return 0;
}

/* A limit would have to be shared by the two. */
static bool read_reaction(const Draft *draft, Words words, Reading *reading) {
    return draft_read(draft, "reaction", words, reading) && reading->terms.event && !reading->terms.uses;
}

/* "When an enemy engages it or starts its turn engaged with it, ..." */
static int read_either_event(const Draft *draft, Words sentence, Reading *readings) {
    int comma = words_find(sentence, ",");
    for (int joint = 2; joint < comma && words_have_at(sentence, 0, "when"); joint++) {
        if (!words_have_at(sentence, joint, "or")) continue;
        Words outcome = words_between(sentence, comma, sentence.count);
        if (!read_reaction(draft, joined(draft->arena, words_between(sentence, 0, joint), outcome), readings))
            continue;
        Words second = words_between(sentence, joint + 1, sentence.count);
        for (int shared = 0; shared < joint; shared++)
            if (read_reaction(draft, joined(draft->arena, words_between(sentence, 0, shared), second),
                              &readings[1]) &&
                !same(readings[0].terms.event, readings[1].terms.event))
                return 2;
    }
    return 0;
}

int read_conjuncts(const Draft *draft, Words sentence, Reading readings[MOST_CONJUNCTS]) {
    if (sentence.count > LONGEST_SENTENCE) return 0;
    int count = words_find(sentence, "and") < 0 ? 0 : read_shared_subject(draft, sentence, readings);
    if (!count) count = read_side_by_side(draft, sentence, readings);
    return count ? count : read_either_event(draft, sentence, readings);
}
