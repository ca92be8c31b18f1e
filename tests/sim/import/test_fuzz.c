/* Damaged fixtures: whatever comes of them, a scenario can use it. */
#include "tests/sim/import/importing.h"
#include "tests/support/fuzz_import.h"

#include <stdlib.h>

enum { TRIES = 150, MOST_CHANGES = 4, LONGEST_SPAN = 60 };

static const char *const SPLINTERS[] = {
    "(",         ")",       "[",     "[[",   "]]",       "\n",   "\n\n",
    "\n    ",    ":",       "—",     "-",    "+",        ".",    ",",
    "\"",        "<",       "&#",    "\xC3", "\xE2\x80", "0",    "99999999999999999999",
    "1000d1000", " vs. AC", " and ", " or ", "Miss: ",   "HP 5", "5th level mook",
    "```"};

static size_t below(unsigned *seed, size_t limit) { return (size_t)rand_r(seed) % limit; }

static const char *mutated(const char *text, unsigned *seed) {
    size_t length = strlen(text);
    if (!length) return text;
    size_t at = below(seed, length);
    size_t cut = below(seed, 2) ? 0 : below(seed, LONGEST_SPAN);
    const char *insert = SPLINTERS[below(seed, COUNT_OF(SPLINTERS))];
    if (below(seed, 2))
        insert =
            arena_format(test_arena(), "%.*s", (int)below(seed, LONGEST_SPAN), text + below(seed, length));
    return arena_format(test_arena(), "%.*s%s%s", (int)at, text, insert,
                        text + (at + cut < length ? at + cut : length));
}

static void fuzz(const char *name, unsigned seed) {
    const char *whole = fixture(name);
    int imported = 0;
    for (int i = 0; i < TRIES; i++) {
        const char *text = whole;
        for (size_t changes = 1 + below(&seed, MOST_CHANGES); changes; changes--) text = mutated(text, &seed);
        imported += import_and_use(text, strlen(text));
    }
    cr_expect_gt(imported, 0, "the damage is too heavy to test anything");
}

Test(fuzz, an_ordinary_rider_that_names_a_nastier_attack) {
    const char *block =
        "Imp\n1st level troop [demon]\nInitiative: +3\nClaw +6 vs. AC—5 damage\n"
        "Natural 18+: The imp can make a sting attack as a free action.\n"
        "Nastier Specials\n[Special trigger] Sting +6 vs. PD—3 damage\nAC 17 PD 15 MD 11 HP 27\n";
    cr_expect_eq(import_and_use(block, strlen(block)), 1);
    expect_contains(library_of(block), "claw: {bonus: +6, vs: ac, damage: 5}");
}

Test(fuzz, text, .timeout = 120) { fuzz("kiln-hound.txt", 1); }
Test(fuzz, obsidian, .timeout = 120) { fuzz("kiln-hound.md", 2); }
Test(fuzz, foundry, .timeout = 120) { fuzz("kiln-hound.yml", 3); }
Test(fuzz, character, .timeout = 120) { fuzz("marta.json", 4); }
