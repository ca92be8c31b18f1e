/* One stat block, with a line or two more for each case. */
#pragma once

#include "sim/scenario/emit.h"
#include "tests/sim/import/importing.h"

#define CLAW "Claw +8 vs. AC—10 damage\n"
#define CLAWS "Claws +8 vs. AC (2 attacks)—5 damage\n"
#define BITE "[Special trigger] Bite +9 vs. PD—12 damage\n"
#define EVEN(text) CLAW "Natural even hit: " text
#define BARE "attacks: {claw: {bonus: +8, vs: ac, damage: 10}}, unmodelled"

typedef struct {
    const char *lines;
    const char *yaml; /* a part of the creature, written on one line */
    const char *left; /* a part of what is unmodelled; NULL if nothing is */
} Case;

static inline const char *on_one_line(const Node *node) {
    Text text = {0};
    if (node) emit_yaml_line(node, &text);
    const char *line = arena_format(test_arena(), "%s", text_chars(&text));
    text_free(&text);
    return line;
}

static inline const Node *troll_with(const char *lines) {
    return creatures_of(
               arena_format(
                   test_arena(),
                   "Moss Troll\nLarge 3rd level troop [giant]\nInitiative: +4\n%s\nAC 19 PD 17 MD 13 HP 90\n",
                   lines))
        ->children[0];
}

static inline void check(const Case *cases, int count) {
    for (const Case *c = cases; c < cases + count; c++) {
        const Node *troll = troll_with(c->lines);
        const char *all = on_one_line(troll);
        const char *left = on_one_line(node_get(troll, "unmodelled"));
        cr_expect(strstr(all, c->yaml), "%s\nwanted: %s\ngot: %s", c->lines, c->yaml, all);
        cr_expect(c->left ? strstr(left, c->left) != NULL : !*left, "%s\nunmodelled: %s", c->lines, left);
    }
}
