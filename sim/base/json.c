#include "sim/base/json.h"

#include "sim/base/utf8.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 17, MANTISSA_BITS = 53 };

/* Besides what JSON demands, those that YAML refuses or reads as a line break. */
static bool needs_escape(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character <= 0xA0) || character == 0x2028 ||
           character == 0x2029 || character == 0xFEFF || character == 0xFFFE || character == 0xFFFF;
}

static size_t plain_length(const char *string) {
    size_t length = 0;
    for (unsigned char c; (c = (unsigned char)string[length]) >= ' ' && c < 0x7F && c != '"' && c != '\\';)
        length++;
    return length;
}

void text_add_quoted(Text *text, const char *string) {
    text_add_char(text, '"');
    for (;;) {
        size_t plain = plain_length(string);
        text_add_span(text, string, plain);
        string += plain;
        if (!*string) break;
        uint32_t character = 0;
        int size = utf8_read(string, strnlen(string, 4), &character);
        if (!size)
            text_add(text, "\\ufffd");
        else if (character == '"' || character == '\\')
            text_format(text, "\\%c", *string);
        else if (character == '\n')
            text_add(text, "\\n");
        else if (needs_escape(character))
            text_format(text, "\\u%04x", character);
        else
            text_add_span(text, string, (size_t)size);
        string += size ? size : 1;
    }
    text_add_char(text, '"');
}

/* digits / 10^decimals */
static void add_decimal(Text *text, uint64_t digits, int decimals) {
    for (; decimals > 0 && digits % 10 == 0; decimals--) digits /= 10;
    char buffer[32];
    char *const end = buffer + sizeof buffer;
    char *at = end;
    for (int place = 0; digits || place <= decimals; place++, digits /= 10) {
        if (place && place == decimals) *--at = '.';
        *--at = (char)('0' + digits % 10);
    }
    text_add_span(text, at, (size_t)(end - at));
}

/* For 1e-5 <= number < 1e15, where 128-bit integers can tell exactly how few digits will read back. */
static void add_ordinary_double(Text *text, double number) {
    int exponent = 0;
    uint64_t mantissa = (uint64_t)(frexp(number, &exponent) * 0x1p53);
    int shift = MANTISSA_BITS - exponent;
    int decimals = 0;
    uint128 scale = 1;
    for (; (mantissa * scale) >> shift < 10000000000000000ULL; decimals++) scale *= 10;
    uint128 exact = mantissa * scale;
    /* Below a power of two, the neighbouring double is twice as near. */
    unsigned margin = mantissa & (mantissa - 1) ? 2 : 4;
    uint64_t digits = 0;
    for (uint64_t unit = 100; unit; unit /= 10) {
        digits = (uint64_t)((exact + ((uint128)unit << (shift - 1))) >> shift) / unit * unit;
        uint128 rounded = (uint128)digits << shift;
        if ((rounded > exact ? rounded - exact : exact - rounded) * margin < scale) break;
    }
    add_decimal(text, digits, decimals);
}

void text_add_double(Text *text, double number) {
    if (number < 0) text_add_char(text, '-');
    number = fabs(number);
    if (number == 0) {
        text_add_char(text, '0');
    } else if (number >= 1e-5 && number < 1e15) {
        add_ordinary_double(text, number);
    } else {
        char buffer[32];
        for (int digits = MOST_DIGITS - 2; digits <= MOST_DIGITS; digits++) {
            (void)snprintf(buffer, sizeof buffer, "%.*g", digits, number);
            if (strtod(buffer, NULL) == number) break;
        }
        text_add(text, buffer);
    }
}

static Text *begin_value(Json *json) {
    if (json->after_value) text_add_span(json->text, ", ", 2);
    json->after_value = true;
    return json->text;
}

static void open_with(Json *json, char bracket) {
    text_add_char(begin_value(json), bracket);
    json->after_value = false;
}

static void close_with(Json *json, char bracket) {
    text_add_char(json->text, bracket);
    json->after_value = true;
}

void json_open_object(Json *json) { open_with(json, '{'); }
void json_close_object(Json *json) { close_with(json, '}'); }
void json_open_array(Json *json) { open_with(json, '['); }
void json_close_array(Json *json) { close_with(json, ']'); }

void json_key(Json *json, const char *key) {
    text_add_quoted(begin_value(json), key);
    text_add_span(json->text, ": ", 2);
    json->after_value = false;
}

void json_raw(Json *json, const char *value) { text_add(begin_value(json), value); }
void json_null(Json *json) { json_raw(json, "null"); }
void json_bool(Json *json, bool value) { json_raw(json, value ? "true" : "false"); }
void json_unsigned(Json *json, uint64_t integer) { add_decimal(begin_value(json), integer, 0); }

void json_integer(Json *json, int64_t integer) {
    Text *text = begin_value(json);
    if (integer < 0) text_add_char(text, '-');
    add_decimal(text, integer < 0 ? -(uint64_t)integer : (uint64_t)integer, 0);
}

void json_string(Json *json, const char *string) {
    if (string)
        text_add_quoted(begin_value(json), string);
    else
        json_null(json);
}

void json_number(Json *json, double number) {
    if (isfinite(number))
        text_add_double(begin_value(json), number);
    else
        json_null(json);
}
