#include "sim/base/problems.h"

#include <stdbool.h>
#include <string.h>

enum { LONGEST_LINE = 2000, KEPT_AT_EACH_END = 300 };

static const char TOO_MANY[] = "and more, which are not listed\n";

static bool holds_line(const Text *lines, const char *line) {
    const char *start = text_chars(lines);
    for (const char *found = strstr(start, line); found; found = strstr(found + 1, line))
        if (found == start || found[-1] == '\n') return true;
    return false;
}

static size_t character_start(const char *chars, size_t at) {
    while (((unsigned char)chars[at] & 0xC0) == 0x80) at--;
    return at;
}

/* Messages quote what the user wrote, which may be huge or hold line breaks. */
static void make_one_line(Text *line) {
    if (line->length > LONGEST_LINE) {
        Text shorter = {0};
        text_add_span(&shorter, line->chars, character_start(line->chars, KEPT_AT_EACH_END));
        text_add(&shorter, "...");
        text_add(&shorter, line->chars + character_start(line->chars, line->length - KEPT_AT_EACH_END));
        text_free(line);
        *line = shorter;
    }
    for (size_t i = 0; i < line->length; i++)
        if ((unsigned char)line->chars[i] < ' ') line->chars[i] = ' ';
    text_add_char(line, '\n');
}

__attribute__((format(printf, 4, 0))) static void add_line(Text *lines, Place place, const char *prefix,
                                                           const char *format, va_list arguments) {
    if (lines->length >= PROBLEMS_MAX_BYTES) return;
    Text line = {0};
    if (place.file && place.line)
        text_format(&line, "%s:%d:%d: ", place.file, place.line, place.column);
    else if (place.file)
        text_format(&line, "%s: ", place.file);
    text_add(&line, prefix);
    text_vformat(&line, format, arguments);
    make_one_line(&line);
    if (!holds_line(lines, text_chars(&line))) text_add(lines, text_chars(&line));
    if (lines->length >= PROBLEMS_MAX_BYTES) text_add(lines, TOO_MANY);
    text_free(&line);
}

void problem(Problems *problems, Place place, const char *format, ...) {
    problems->error_count++;
    va_list arguments;
    va_start(arguments, format);
    add_line(&problems->errors, place, "", format, arguments);
    va_end(arguments);
}

void warning(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(&problems->warnings, place, "warning: ", format, arguments);
    va_end(arguments);
}

void problems_print(const Problems *problems, FILE *stream) {
    (void)fputs(text_chars(&problems->warnings), stream);
    (void)fputs(text_chars(&problems->errors), stream);
}

void problems_free(Problems *problems) {
    text_free(&problems->errors);
    text_free(&problems->warnings);
    *problems = (Problems){0};
}
