#include "sim/base/text.h"

#include "sim/base/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void make_room(Text *text, size_t more) {
    if (text->chars && text->length + more < text->capacity) return;
    text->capacity = (text->length + more) * 2 + 64;
    text->chars = memory_or_exit(realloc(text->chars, text->capacity));
}

void text_add_span(Text *text, const char *chars, size_t length) {
    make_room(text, length);
    if (length) memcpy(text->chars + text->length, chars, length);
    text->length += length;
    text->chars[text->length] = '\0';
}

void text_add(Text *text, const char *chars) { text_add_span(text, chars, strlen(chars)); }

void text_add_char(Text *text, char c) { text_add_span(text, &c, 1); }

void text_vformat(Text *text, const char *format, va_list arguments) {
    make_room(text, 0);
    va_list again;
    va_copy(again, arguments);
    size_t room = text->capacity - text->length;
    int written = vsnprintf(text->chars + text->length, room, format, arguments);
    size_t length = written > 0 ? (size_t)written : 0;
    if (length >= room) {
        make_room(text, length);
        (void)vsnprintf(text->chars + text->length, length + 1, format, again);
    }
    va_end(again);
    text->length += length;
    text->chars[text->length] = '\0';
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

void text_clear(Text *text) {
    text->length = 0;
    if (text->chars) text->chars[0] = '\0';
}

void text_free(Text *text) {
    free(text->chars);
    *text = (Text){0};
}

bool ends_with(const char *chars, const char *ending) {
    size_t length = strlen(chars);
    return length >= strlen(ending) && !strcmp(chars + length - strlen(ending), ending);
}
