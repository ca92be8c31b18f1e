/* Runs the program as a user would. Each test has a scratch folder of its own, which is the program's working
 * directory and is removed when the test ends, as is all that these functions return. */
#pragma once

#include "sim/scenario/node.h"

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

typedef struct {
    int status; /* 128 and the signal's number, if one killed it */
    const char *out, *err;
} Outcome;

/* AFFRAY("run", "fight.yaml", "--json") */
#define AFFRAY(...) program_run((const char *const[]){__VA_ARGS__, NULL})
Outcome program_run(const char *const *arguments);

/* The same, but fails the test unless the status is 0. */
#define AFFRAY_OK(...) outcome_ok(AFFRAY(__VA_ARGS__))
Outcome outcome_ok(Outcome outcome);

/* The same again, and parses what it printed. Pass "--json" yourself. */
#define AFFRAY_JSON(...) outcome_json(AFFRAY_OK(__VA_ARGS__))
const Node *outcome_json(Outcome outcome);

/* Fails the test unless the status is this one and stderr holds the words. */
void expect_failure(Outcome outcome, int status, const char *words);
void expect_contains(const char *text, const char *words);
void expect_fits_page(const char *text);

/* For tests that send signals. */
#define AFFRAY_START(...) program_start((const char *const[]){__VA_ARGS__, NULL})
pid_t program_start(const char *const *arguments);
Outcome program_wait(pid_t process);

/* For redirections, limits and the environment: runs a line of sh, in which $AFFRAY is the program. */
Outcome shell_run(const char *line);

/* Paths read "points/0/metrics/win_rate/value". json_find gives NULL where the others fail the test. */
const Node *json_find(const Node *node, const char *path);
const Node *json_at(const Node *node, const char *path);
const char *json_text_at(const Node *node, const char *path);
double json_number_at(const Node *node, const char *path); /* NaN for null */

/* Names are relative to the scratch folder. Writing makes the folders on the way. */
const char *scratch_path(const char *name);
void scratch_write(const char *name, const char *text);
void scratch_write_bytes(const char *name, const void *bytes, size_t length);
bool scratch_exists(const char *name);
const char *scratch_read(const char *name,
                         size_t *length); /* takes absolute paths too; `length` may be NULL */
bool scratch_files_equal(const char *a, const char *b);

/* Lasts until the test ends. */
Arena *test_arena(void);
