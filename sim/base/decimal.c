#include "sim/base/decimal.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* A double that 15 digits cannot name is named by 17. */
enum { SHORT_DIGITS = 15, LONG_DIGITS = 17, MANTISSA_BITS = 53, MOST_CHARS = 32 };

/* All are exact. */
static const double TENS[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,
                              1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19};

/* Adds digits / 10^places. */
static void add_scaled(Text *text, uint64_t digits, int places) {
    for (; places >= 4 && digits % 10000 == 0; places -= 4) digits /= 10000;
    for (; places > 0 && digits % 10 == 0; places--) digits /= 10;
    char chars[MOST_CHARS];
    char *at = chars + MOST_CHARS;
    for (int place = 0; place < places; place++, digits /= 10) *--at = (char)('0' + digits % 10);
    if (places) *--at = '.';
    do *--at = (char)('0' + digits % 10);
    while (digits /= 10);
    text_add_span(text, at, (size_t)(chars + MOST_CHARS - at));
}

static void add_slowly(Text *text, double number) {
    char chars[MOST_CHARS];
    snprintf(chars, sizeof chars, "%.*g", SHORT_DIGITS, number);
    if (strtod(chars, NULL) != number) snprintf(chars, sizeof chars, "%.*g", LONG_DIGITS, number);
    text_add(text, chars);
}

/* In this range, the mantissa times the power of ten fits in 128 bits. */
static void add_moderate(Text *text, double number) {
    int places = COUNT_OF(TENS) - 1;
    while (number * TENS[places] >= TENS[SHORT_DIGITS]) places--;
    uint64_t digits = (uint64_t)llrint(number * TENS[places]);
    if ((double)digits / TENS[places] == number) {
        add_scaled(text, digits, places);
        return;
    }
    int exponent = 0;
    uint64_t mantissa = (uint64_t)(frexp(number, &exponent) * (double)(1ULL << MANTISSA_BITS));
    int shift = MANTISSA_BITS - exponent;
    uint128 scaled = (uint128)(mantissa * 100) * (uint64_t)TENS[places];
    add_scaled(text, (uint64_t)(((scaled >> (shift - 1)) + 1) >> 1), places + LONG_DIGITS - SHORT_DIGITS);
}

void text_add_decimal(Text *text, double number) {
    if (number < 0) text_add_char(text, '-');
    double size = fabs(number);
    if (size == 0)
        text_add_char(text, '0');
    else if (size >= 1e-5 && size < TENS[SHORT_DIGITS])
        add_moderate(text, size);
    else
        add_slowly(text, size);
}
