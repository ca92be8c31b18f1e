/* Saving and loading results in a test's scratch folder. */
#pragma once

#include "sim/store/output.h"
#include "sim/store/store.h"
#include "tests/support/invented.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

static inline Output *claim(const char *name) {
    Problems problems = {0};
    Output *output = NULL;
    Status status = output_claim(scratch_path(name), NULL, 0, &output, &problems);
    cr_assert_eq(status, STATUS_DONE, "%s", text_chars(&problems.errors));
    return output;
}

static inline void save(const char *name, const Results *results) {
    Problems problems = {0};
    Output *output = claim(name);
    cr_assert_eq(output_write(output, results, &problems), STATUS_DONE, "%s", text_chars(&problems.errors));
    output_release(output);
}

static inline void save_invented(const char *name, const Results *description) {
    Results *results = invented_results(description, 8, 0.7);
    save(name, results);
    results_free(results);
}

static inline Results *load(const char *name) {
    Problems problems = {0};
    Results *results = NULL;
    Status status = store_read(scratch_path(name), &results, &problems);
    cr_assert_eq(status, STATUS_DONE, "%s", text_chars(&problems.errors));
    return results;
}
