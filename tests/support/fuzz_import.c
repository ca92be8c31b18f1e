#include "tests/support/fuzz_import.h"

#include "sim/import/english/grammar.h"
#include "sim/import/import.h"
#include "sim/scenario/scenario.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void use_or_abort(Import *import, const char *key) {
    const char *text =
        arena_format(&import->arena, "%sparty: {hero: {use: adventurer}}\nfoes: {it: {use: \"%s\"}}\n",
                     text_chars(import_yaml(import)), key);
    Problems problems = {0};
    Scenario *scenario = scenario_parse(text, strlen(text), "fuzz", NULL, &problems);
    if (!scenario) {
        (void)fprintf(stderr, "%s\nin:\n%s", text_chars(&problems.errors), text);
        abort();
    }
    scenario_free(scenario);
    problems_free(&problems);
}

int import_and_use(const char *bytes, size_t length) {
    /* Compiling the grammar would take most of the time. */
    static Arena lasting;
    static const Grammar *grammar;
    if (!grammar) grammar = grammar_compile(&lasting);
    Import import = {.grammar = grammar};
    import_bytes(&import, bytes, length, "fuzz");
    int count = 0;
    for (int item = 0; item < import.count; item++) {
        if (import.items[item].fault) continue;
        use_or_abort(&import, import.items[item].key);
        count++;
    }
    import_free(&import);
    return count;
}

int fuzz_import(const uint8_t *bytes, size_t length) {
    import_and_use((const char *)bytes, length);
    return 0;
}
