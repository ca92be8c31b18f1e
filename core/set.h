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

/* n counts from 0. The last steps take no branch, since n is often random; PDEP is slow on older AMD chips.
 */
static inline int set_nth(Set set, int n) {
    enum { BLIND_STEPS = 4 };
    assert(n < set_count(set));
    for (; n > BLIND_STEPS; n--) set &= set - 1;
    for (unsigned step = 0; step < BLIND_STEPS; step++) set &= set - (step < (unsigned)n);
    return set_first(set);
}

/* The set is read once, before the first pass. */
#define EACH_SLOT(slot, set) \
    for (Set slot##_rest = (set), slot = 0; slot##_rest && ((slot) = (Set)set_first(slot##_rest), true); \
         slot##_rest &= slot##_rest - 1)
