#include "core/set.h"

#define MEMBER(byte, bit) \
    ((byte) >> (bit)&1 ? (uint32_t)(bit) << 4 * __builtin_popcount((byte) % (1U << (bit))) : 0)
#define ONE(byte) \
    (MEMBER(byte, 1) | MEMBER(byte, 2) | MEMBER(byte, 3) | MEMBER(byte, 4) | MEMBER(byte, 5) | \
     MEMBER(byte, 6) | MEMBER(byte, 7))
#define FOUR(first) ONE(first), ONE((first) + 1), ONE((first) + 2), ONE((first) + 3)
#define SIXTEEN(first) FOUR(first), FOUR((first) + 4), FOUR((first) + 8), FOUR((first) + 12)
#define SIXTY_FOUR(first) SIXTEEN(first), SIXTEEN((first) + 16), SIXTEEN((first) + 32), SIXTEEN((first) + 48)

const uint32_t MEMBERS_OF_BYTE[256] = {SIXTY_FOUR(0U), SIXTY_FOUR(64U), SIXTY_FOUR(128U), SIXTY_FOUR(192U)};
