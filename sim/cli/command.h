/* A command and its flags. Each file commands/NAME.c defines `const Command NAME_command`. */
#pragma once

#include "core/compiler.h"
#include "sim/base/arena.h"
#include "sim/base/status.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *name;  /* without its dashes: "set" */
    const char *value; /* what help calls its value: "PATH=VALUE"; NULL if it takes none */
    const char *help;
    bool repeats; /* otherwise it is an error to give it twice */
    char letter;  /* of a short form, or 0 */
} Flag;

typedef struct {
    const char *line; /* what follows "affray " */
    const char *purpose;
} Example;

/* The headings of `affray --help`. */
typedef enum { GROUP_PLAY, GROUP_STUDY, GROUP_SCENARIOS, GROUP_RESULTS, GROUP_COUNT } CommandGroup;

enum { ANY_NUMBER = 1 << 30 };

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    CommandGroup group;
    const char *summary;  /* one short line, with no full stop */
    const char *details;  /* optional; paragraphs, which help wraps */
    const char *operands; /* "FILE..." */
    int min_operands, max_operands;
    const Flag *const *flags; /* NULL-terminated; any other flag is refused */
    const Example *examples;  /* ends with {0} */
    Status (*run)(const Arguments *arguments);
} Command;

typedef struct {
    const char *const *values;
    int count;
} FlagValues;

struct Arguments {
    const Command *command;
    const char *program; /* argv[0] */
    const char *const *operands;
    int operand_count;
    int operands_before_dashes; /* the rest came after a bare `--` */
    const FlagValues *flags;    /* for each of the command's flags */
    Arena *arena;               /* lasts until the command has finished */
};

/* Sorts the words after the command's name, or says on stderr what is wrong with them. */
bool arguments_parse(Arguments *arguments, char *const *words, int count);

/* A flag that the command does not take counts as not given. */
FlagValues flag_values(const Arguments *arguments, const Flag *flag);
bool flag_given(const Arguments *arguments, const Flag *flag);
const char *flag_value(const Arguments *arguments, const Flag *flag); /* NULL if not given */

/* These leave the value as it is when the flag is not given. They say what is wrong and return false when it
 * is given badly. `words` is NULL-terminated. */
bool flag_integer(const Arguments *arguments, const Flag *flag, int64_t min, int64_t max, int64_t *value);
bool flag_number(const Arguments *arguments, const Flag *flag, double min, double max, double *value);
bool flag_word(const Arguments *arguments, const Flag *flag, const char *const *words, int *index);

/* Writes "affray: ..." and a newline on stderr. */
void complain(const char *format, ...) PRINTF_LIKE(1);

/* The same, with the way to the command's help. Returns STATUS_BAD_INPUT. */
Status usage_error(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2);

/* "did you mean win_rate?" if one of the names is near, else "choose from a, b or c". */
const char *suggestion(Arena *arena, const char *const *names, int count, const char *given);
