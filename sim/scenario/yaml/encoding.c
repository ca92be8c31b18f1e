#include "sim/scenario/yaml/encoding.h"

#include "sim/base/utf8.h"

#include <string.h>

typedef enum { UTF_8, UTF_16_LITTLE, UTF_16_BIG, WINDOWS_1252 } Encoding;

enum { INVALID = 0xFFFF, END_OF_DOS_FILE = 0x1A, ESCAPE_LENGTH = 6, PAIR_LENGTH = 12, QUOTE_LENGTH = 3 };

/* Bytes 0x80 to 0x9F. The others stand for the character of the same number. */
static const uint16_t WINDOWS_EXTRAS[] = {0x20AC,  INVALID, 0x201A, 0x0192, 0x201E, 0x2026,  0x2020, 0x2021,
                                          0x02C6,  0x2030,  0x0160, 0x2039, 0x0152, INVALID, 0x017D, INVALID,
                                          INVALID, 0x2018,  0x2019, 0x201C, 0x201D, 0x2022,  0x2013, 0x2014,
                                          0x02DC,  0x2122,  0x0161, 0x203A, 0x0153, INVALID, 0x017E, 0x0178};

static const struct {
    uint32_t mark;
    const char *letters, *composed; /* each composed letter takes two bytes */
} ACCENTS[] = {
    {0x300, "AEIOUaeiou", "ÀÈÌÒÙàèìòù"},     {0x301, "AEIOUYCNSZaeiouycnsz", "ÁÉÍÓÚÝĆŃŚŹáéíóúýćńśź"},
    {0x302, "AEIOUaeiou", "ÂÊÎÔÛâêîôû"},     {0x303, "ANOano", "ÃÑÕãñõ"},
    {0x308, "AEIOUaeiouy", "ÄËÏÖÜäëïöüÿ"},   {0x30A, "AUau", "ÅŮåů"},
    {0x30C, "CENRSZcenrsz", "ČĚŇŘŠŽčěňřšž"}, {0x327, "Cc", "Çç"},
};

static Encoding detect(const char *bytes, size_t length) {
    if (length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] && !bytes[1]))) return UTF_16_LITTLE;
    if (length >= 2 && (memcmp(bytes, "\xFE\xFF", 2) == 0 || (!bytes[0] && bytes[1]))) return UTF_16_BIG;
    /* One valid accented letter is unlikely by chance: the file is then UTF-8, and damaged if not all valid.
     */
    bool some_invalid = false;
    for (size_t at = 0; at < length; at++) {
        if ((unsigned char)bytes[at] < 0x80) continue;
        uint32_t character = 0;
        if (utf8_read(bytes + at, length - at, &character)) return UTF_8;
        some_invalid = true;
    }
    return some_invalid ? WINDOWS_1252 : UTF_8;
}

static bool is_high_surrogate(uint32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
static bool is_low_surrogate(uint32_t unit) { return unit >= 0xDC00 && unit < 0xE000; }
static uint32_t join_surrogates(uint32_t high, uint32_t low) {
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static uint32_t unit_at(const char *bytes, Encoding encoding) {
    uint32_t first = (unsigned char)bytes[0];
    uint32_t second = (unsigned char)bytes[1];
    return encoding == UTF_16_BIG ? first << 8 | second : second << 8 | first;
}

static int read_character(const char *bytes, size_t length, Encoding encoding, uint32_t *character) {
    if (encoding == UTF_8) return utf8_read(bytes, length, character);
    if (encoding == WINDOWS_1252) {
        unsigned char byte = (unsigned char)*bytes;
        *character = byte >= 0x80 && byte < 0xA0 ? WINDOWS_EXTRAS[byte - 0x80] : byte;
        return 1;
    }
    if (length < 2) return 0;
    *character = unit_at(bytes, encoding);
    if (!is_high_surrogate(*character)) return is_low_surrogate(*character) ? 0 : 2;
    if (length < 4 || !is_low_surrogate(unit_at(bytes + 2, encoding))) return 0;
    *character = join_surrogates(*character, unit_at(bytes + 2, encoding));
    return 4;
}

/* 0 unless the text begins with \uXXXX. */
static uint32_t escaped_unit(const char *text) {
    if (text[0] != '\\' || text[1] != 'u') return 0;
    uint32_t unit = 0;
    for (int i = 2; i < ESCAPE_LENGTH; i++) {
        if (!text[i] || !strchr("0123456789abcdefABCDEF", text[i])) return 0;
        unit = unit * 16 + (uint32_t)(text[i] <= '9' ? text[i] - '0' : (text[i] | ' ') - 'a' + 10);
    }
    return unit;
}

/* JSON escapes an emoji as two halves, which YAML refuses. */
static void join_escaped_surrogates(Text *text) {
    if (!strstr(text_chars(text), "\\u")) return;
    Text joined = {0};
    for (const char *at = text->chars; *at;) {
        uint32_t high = escaped_unit(at);
        if (is_high_surrogate(high) && is_low_surrogate(escaped_unit(at + ESCAPE_LENGTH))) {
            utf8_write(&joined, join_surrogates(high, escaped_unit(at + ESCAPE_LENGTH)));
            at += PAIR_LENGTH;
        } else {
            size_t length = at[0] == '\\' && at[1] ? 2 : 1;
            text_add_span(&joined, at, length);
            at += length;
        }
    }
    text_free(text);
    *text = joined;
}

static bool is_unusual_space(uint32_t c) { return c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F; }
static bool is_invisible(uint32_t c) { return c == 0xFEFF || c == 0x200B || c == 0x2060 || c == 0xAD; }
static bool is_dash(uint32_t c) { return (c >= 0x2010 && c <= 0x2013) || c == 0x2212; }

static bool is_text(uint32_t c) {
    if (c < ' ') return c == '\t' || c == '\n' || c == '\r';
    return (c < 0x7F || c >= 0xA0) && c != 0xFFFE && c != INVALID;
}

static Place place_after(const Text *text, Place start) {
    if (!start.line) return start;
    for (size_t i = 0; i < text->length; i++) {
        if (text->chars[i] == '\n')
            start = (Place){start.file, start.line + 1, 1};
        else if (((unsigned char)text->chars[i] & 0xC0) != 0x80)
            start.column++;
    }
    return start;
}

static size_t plain_span(const char *bytes, size_t length) {
    size_t span = 0;
    while (span < length && ((bytes[span] >= ' ' && bytes[span] <= '~') || bytes[span] == '\n')) span++;
    return span;
}

bool encoding_decode(const char *bytes, size_t length, Place start, Text *utf8, Problems *problems) {
    if (length && bytes[length - 1] == END_OF_DOS_FILE) length--;
    Encoding encoding = detect(bytes, length);
    size_t at = encoding == UTF_8 ? plain_span(bytes, length) : 0;
    text_add_span(utf8, bytes, at);
    for (uint32_t previous = 0, character = 0; at < length; previous = character) {
        int size = read_character(bytes + at, length - at, encoding, &character);
        if (!size || !is_text(character)) {
            problem(problems, place_after(utf8, start),
                    "this is not text; save the file as plain text in UTF-8");
            return false;
        }
        at += (size_t)size;
        if (is_invisible(character) || (character == '\n' && previous == '\r')) continue;
        if (character == '\r')
            text_add_char(utf8, '\n');
        else
            utf8_write(utf8, is_unusual_space(character) ? ' ' : character);
    }
    if (encoding == WINDOWS_1252)
        warning(problems, (Place){start.file}, "this is not UTF-8, so it was read as Windows-1252");
    join_escaped_surrogates(utf8);
    return true;
}

static bool compose(Text *text, uint32_t mark) {
    for (int i = 0; text->length && i < COUNT_OF(ACCENTS); i++) {
        if (ACCENTS[i].mark != mark) continue;
        const char *letter = strchr(ACCENTS[i].letters, text->chars[text->length - 1]);
        if (!letter) return false;
        text->length--;
        text_add_span(text, ACCENTS[i].composed + 2 * (letter - ACCENTS[i].letters), 2);
        return true;
    }
    return false;
}

static bool is_curly_quote(const char *text) {
    uint32_t character = 0;
    return utf8_read(text, QUOTE_LENGTH, &character) && character >= 0x2018 && character <= 0x201E;
}

const char *encoding_tidy(Arena *arena, const char *text, size_t length, bool prose) {
    if (plain_span(text, length) == length) return arena_text(arena, text, length);
    Text tidy = {0};
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        int size = utf8_read(text + at, length - at, &character);
        at += size ? (size_t)size : 1;
        if (is_invisible(character) || compose(&tidy, character)) continue;
        if (is_unusual_space(character)) character = ' ';
        utf8_write(&tidy, !prose && is_dash(character) ? '-' : character);
    }
    const char *start = text_chars(&tidy);
    const char *end = start + tidy.length;
    while (!prose && end - start >= QUOTE_LENGTH + QUOTE_LENGTH && is_curly_quote(start) &&
           is_curly_quote(end - QUOTE_LENGTH)) {
        start += QUOTE_LENGTH;
        end -= QUOTE_LENGTH;
    }
    const char *copy = arena_text(arena, start, (size_t)(end - start));
    text_free(&tidy);
    return copy;
}
