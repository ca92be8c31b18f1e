/* Text that grows as it is written. */
#pragma once

#include "core/compiler.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. */
typedef struct {
    char *chars;
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *chars);
void text_add_span(Text *text, const char *chars, size_t length);
void text_add_char(Text *text, char c);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vformat(Text *text, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));

/* Never NULL. Good until the text next changes. */
static inline const char *text_chars(const Text *text) { return text->chars ? text->chars : ""; }

void text_clear(Text *text);
void text_free(Text *text);

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool ends_with(const char *chars, const char *ending);
