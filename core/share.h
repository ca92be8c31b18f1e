/* A share such as 33% or 1/3, kept exact: in doubles, 70% of 90 rounds down to 62. */
#pragma once

#include <stdint.h>

enum { SHARE_MAX_WHOLE = 1000000000 };

typedef struct {
    int32_t part, whole; /* in lowest terms; 0 < whole <= SHARE_MAX_WHOLE */
} Share;

/* Rounds down. */
static inline int32_t share_of(Share share, int32_t amount) {
    return (int32_t)((int64_t)amount * share.part / share.whole);
}

static inline double share_value(Share share) { return (double)share.part / share.whole; }
