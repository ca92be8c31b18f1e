#include "sim/scenario/yaml/slips.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

/* By a part of libyaml's message. */
static const struct {
    const char *said, *meant;
} MESSAGES[] = {
    {"mapping values are not allowed", "a `:` cannot stand here; line the key up with its neighbours, or put "
                                       "quotes around text that holds `: `"},
    {"could not find expected ':'", "this line has no `:`; write `key: value`"},
    {"did not find expected key",
     "this does not line up with the keys above it; check its indentation and quotes"},
    {"did not find expected '-'", "this does not line up with the list above it; check its indentation"},
    {"did not find expected ',' or '}'", "a `,` or a `}` is missing before this"},
    {"did not find expected ',' or ']'", "a `,` or a `]` is missing before this"},
    {"unexpected end of stream", "a quote is never closed"},
    {"alphabetic or numeric character", "text that begins with `*` or `&` needs quotes around it"},
    {"cannot start any token", "text that begins with this character needs quotes around it"},
};

Place place_within(Place start, size_t line, size_t column) {
    if (!start.line) return start;
    return (Place){start.file, start.line + (int)line, 1 + (int)column};
}

static bool is_key_character(char c) {
    return (unsigned char)c >= 0x80 || (c >= '0' && c <= '9') || ((c | ' ') >= 'a' && (c | ' ') <= 'z') ||
           (c && strchr("_-.* ", c));
}

bool slip_missing_space(const char *text, Place place, Problems *problems) {
    int length = 0;
    while (is_key_character(text[length])) length++;
    if (!length || text[length] != ':' || strchr(" \t\n", text[length + 1])) return false;
    const char *value = text + length + 1;
    problem(problems, place, "a space is missing after the colon; write `%.*s: %.*s`", length, text,
            (int)strcspn(value, " \n"), value);
    return true;
}

bool slip_comma_in_number(const char *text, Place place, Problems *problems) {
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ',')) {
        size_t after = strspn(comma + 1, DIGITS);
        if (comma == text || !strchr(DIGITS, comma[-1]) || !after) continue;
        bool thousands = after == 3 && strncmp(text, "0,", 2) != 0 && !strchr(comma, '%');
        Text mended = {0};
        for (const char *c = text; *c; c++) {
            if (*c != ',')
                text_add_char(&mended, *c);
            else if (!thousands)
                text_add_char(&mended, '.');
        }
        problem(problems, place, "`%s` has %s; write `%s`", text,
                thousands ? "a comma between thousands" : "a decimal comma", text_chars(&mended));
        text_free(&mended);
        return true;
    }
    return false;
}

static const char *line_at(const char *text, int line) {
    for (const char *end; line > 0 && (end = strchr(text, '\n')); line--) text = end + 1;
    return text;
}

static bool explain_line(const char *text, Place start, int line, Problems *problems) {
    const char *chars = line_at(text, line);
    size_t spaces = strspn(chars, " -");
    Place place = place_within(start, (size_t)line, spaces);
    if (strncmp(chars, "```", 3) == 0) {
        problem(problems, place, "``` belongs to Markdown, not to the scenario; remove this line");
        return true;
    }
    if (chars[spaces] != '\t') return slip_missing_space(chars + spaces, place, problems);
    problem(problems, place, "a tab cannot indent YAML; use spaces");
    return true;
}

static int line_with_text_before(const char *text, int line) {
    int found = line;
    for (int i = 0; i < line && text; i++) {
        if (!strchr("#\n", text[strspn(text, " ")])) found = i;
        text = strchr(text, '\n');
        if (text) text++;
    }
    return found;
}

void slip_explain(const char *text, Place start, SyntaxError error, Problems *problems) {
    bool in_brackets = error.context && strstr(error.context, "flow");
    bool blames_start =
        error.context && (strstr(error.context, "simple key") || strstr(error.problem, "end of stream"));
    int line = blames_start ? error.context_line : error.line;
    if (!in_brackets && (explain_line(text, start, line, problems) ||
                         explain_line(text, start, line_with_text_before(text, line), problems)))
        return;
    Place place = place_within(start, (size_t)line,
                               blames_start ? strspn(line_at(text, line), " ") : (size_t)error.column);
    const char *message = error.problem;
    for (int i = 0; i < COUNT_OF(MESSAGES); i++)
        if (strstr(error.problem, MESSAGES[i].said)) message = MESSAGES[i].meant;
    if (in_brackets && start.line && error.context_line != line)
        problem(problems, place, "%s, in the brackets that open on line %d", message,
                start.line + error.context_line);
    else
        problem(problems, place, "%s", message);
}
