/* Apart from program.c, so that a test that reads no JSON links no parser. */
#include "tests/support/program.h"

#include <criterion/criterion.h>
#include <string.h>

const Node *outcome_json(Outcome outcome) {
    Problems problems = {0};
    const Node *json = node_parse(test_arena(), outcome.out, strlen(outcome.out), "stdout", &problems);
    cr_assert(json, "%s\n%.2000s", text_chars(&problems.errors), outcome.out);
    problems_free(&problems);
    return json;
}
