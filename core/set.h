/* Sets of up to 64 small numbers, such as the slots of the creatures in a battle. */
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Set;

enum { SET_CAPACITY = 64 };

static inline Set set_of(int member) {
    assert(member >= 0 && member < SET_CAPACITY);
    return (Set)1 << member;
}

/* 0 to count - 1 */
static inline Set set_below(int count) { return count >= SET_CAPACITY ? ~(Set)0 : set_of(count) - 1; }

static inline bool set_has(Set set, int member) { return set & set_of(member); }
static inline int set_count(Set set) { return __builtin_popcountll(set); }
static inline bool set_has_several(Set set) { return set & (set - 1); }

static inline int set_first(Set set) {
    assert(set);
    return __builtin_ctzll(set);
}

static inline int set_last(Set set) {
    assert(set);
    return SET_CAPACITY - 1 - __builtin_clzll(set);
}

/* The members of each set of eight, in order, four bits to each. */
extern const uint32_t MEMBERS_OF_BYTE[256] __attribute__((visibility("hidden")));

/* n counts from 0, and is often random: within 16 of the first member, this takes no branch on it. PDEP would
 * be slow on older AMD chips. */
static inline int set_nth(Set set, int n) {
    assert(n < set_count(set));
    int skipped = set_first(set);
    set >>= skipped;
    if (set > UINT8_MAX) do {
            int in_byte = set_count(set & UINT8_MAX);
            int beyond = -(n >= in_byte);
            n -= in_byte & beyond;
            set >>= 8 & beyond;
            skipped += 8 & beyond;
        } while (n >= set_count(set & UINT8_MAX));
    return skipped + (int)(MEMBERS_OF_BYTE[set & UINT8_MAX] >> 4 * n & 7);
}

/* The set is read once, before the first pass. */
#define EACH_SLOT(slot, set) \
    for (Set slot##_rest = (set), slot = 0; slot##_rest && ((slot) = (Set)set_first(slot##_rest), true); \
         slot##_rest &= slot##_rest - 1)
