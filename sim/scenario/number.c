#include "sim/scenario/number.h"

#include "sim/base/text.h"
#include "sim/scenario/reader.h"
#include "sim/scenario/yaml/slips.h"

#include <inttypes.h>
#include <string.h>

/* Leaves room in 128 bits for a percentage and for one more digit. */
#define LARGEST ((int128)1000000000000000ULL * 1000000000000000ULL)

enum { PERCENT_DECIMALS = 7 };

static const char *after_spaces(const char *at) { return at + strspn(at, " "); }

/* Returns where the digits end, or NULL if they come to too much. `scale` gains a zero for each. */
static const char *take_digits(const char *at, int128 *value, int128 *scale) {
    for (; is_digit(*at) || (*at == '_' && is_digit(at[1])); at++) {
        if (*at == '_') continue;
        if (*value > LARGEST || *scale > LARGEST) return NULL;
        *value = *value * 10 + (*at - '0');
        *scale *= 10;
    }
    return at;
}

static const char *take_integer(const char *at, int128 *value) {
    int128 scale = 1;
    *value = 0;
    return is_digit(*at) ? take_digits(at, value, &scale) : NULL;
}

static const char *take_exponent(const char *at, Ratio *ratio) {
    int128 *scaled = *at == '-' ? &ratio->whole : &ratio->part;
    int128 exponent = 0;
    at = take_integer(at + (*at == '-' || *at == '+'), &exponent);
    if (!at || exponent > 30) return NULL;
    for (; exponent; exponent--) {
        if (*scaled > LARGEST) return NULL;
        *scaled *= 10;
    }
    return at;
}

bool ratio_parse(const char *text, Ratio *ratio) {
    *ratio = (Ratio){0, 1, strpbrk(text, "%/.eE") != NULL};
    const char *at = after_spaces(text);
    bool negative = *at == '-';
    at += *at == '-' || *at == '+';
    if (*at != '.' || !is_digit(at[1])) at = take_integer(at, &ratio->part);
    if (at && *at == '.') at = take_digits(at + 1, &ratio->part, &ratio->whole);
    if (at && (*at | ' ') == 'e') at = take_exponent(at + 1, ratio);
    if (!at) return false;
    at = after_spaces(at);
    if (*at == '/' && ratio->whole == 1) at = take_integer(after_spaces(at + 1), &ratio->whole);
    if (at && *at == '%') {
        ratio->whole *= 100;
        at++;
    }
    if (negative) ratio->part = -ratio->part;
    return at && !*after_spaces(at) && ratio->whole > 0;
}

/* By continued fractions, which give lowest terms, and 1/3 for a script's 0.3333333333333333. */
Share share_nearest(Ratio ratio) {
    Share before = {0, 1};
    Share best = {1, 0};
    while (ratio.whole) {
        int128 step = ratio.part / ratio.whole;
        if (step > SHARE_MAX_WHOLE || step * best.whole + before.whole > SHARE_MAX_WHOLE) break;
        Share next = {(int32_t)(step * best.part + before.part), (int32_t)(step * best.whole + before.whole)};
        before = best;
        best = next;
        ratio = (Ratio){ratio.whole, ratio.part - step * ratio.whole};
    }
    return best;
}

bool share_parse(const char *text, Place place, Share *share, Problems *problems) {
    *share = (Share){0, 1};
    Ratio ratio;
    if (!ratio_parse(text, &ratio)) {
        if (!slip_comma_in_number(text, place, problems))
            problem(problems, place, "`%s` is not a share; write it like 33%%, 0.33 or 1/3", text);
    } else if (!ratio.marked && ratio.part > 1 && ratio.part <= 100) {
        problem(problems, place, "a bare `%s` is ambiguous; write %s%% or %g", text, text,
                ratio_value(ratio) / 100);
    } else if (ratio.part < 0 || ratio.part > ratio.whole) {
        problem(problems, place, "`%s` is out of range; a share is from 0%% to 100%%", text);
    } else {
        *share = share_nearest(ratio);
        return true;
    }
    return false;
}

const char *share_format(Arena *arena, Share share) {
    int64_t scale = 1;
    for (int decimals = 0; decimals <= PERCENT_DECIMALS; decimals++, scale *= 10) {
        int64_t scaled = scale * 100 * share.part;
        if (scaled % share.whole) continue;
        int64_t digits = scaled / share.whole;
        if (!decimals) return arena_format(arena, "%" PRId64 "%%", digits);
        return arena_format(arena, "%" PRId64 ".%0*" PRId64 "%%", digits / scale, decimals, digits % scale);
    }
    return arena_format(arena, "%d/%d", share.part, share.whole);
}

/* Half the world writes ten thousand as 10.000. */
static bool has_point_between_thousands(const char *text) {
    const char *point = strchr(text, '.');
    return point && strspn(point + 1, "0123456789") == 3 && !strpbrk(text, "eE");
}

bool count_parse(const char *text, Place place, const char *what, uint64_t lowest, uint64_t highest,
                 uint64_t *count, Problems *problems) {
    Ratio ratio;
    if (!ratio_parse(text, &ratio) || ratio.part % ratio.whole || strpbrk(text, "%/") ||
        has_point_between_thousands(text)) {
        if (!slip_comma_in_number(text, place, problems))
            problem(problems, place, "%s must be a whole number such as 20000, not `%s`", what, text);
        return false;
    }
    int128 value = ratio.part / ratio.whole;
    if (value < lowest || value > highest) {
        problem(problems, place, "%s cannot be %s; the limit is %" PRIu64 " to %" PRIu64, what, text, lowest,
                highest);
        return false;
    }
    *count = (uint64_t)value;
    return true;
}
