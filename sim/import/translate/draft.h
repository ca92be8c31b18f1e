/* A creature while its stat block is being read, and the steps that fill it in. */
#pragma once

#include "sim/import/attack_line.h"
#include "sim/import/block.h"
#include "sim/import/translate/reading.h"
#include "sim/scenario/node.h"

/* Whom an attack targets instead, whenever it can. */
typedef struct {
    const char *when, *targets, *only;
} OtherAim;

typedef struct {
    const Line *line;
    AttackLine printed;
    const char *key;
    const char *bonus, *range, *damage, *type, *miss, *targets, *times, *pick, *only;
    OtherAim other_aim;
    Terms terms;
    Effects on_hit; /* what its riders may speak of replacing */
    Effects above;  /* of the last line that had any */
    const char *above_when;
    Node *triggers;
    int run_on_count; /* of riders that did not have a line of their own */
    bool is_triggered, is_granted;
    bool is_readied, is_regained; /* by something that happens on an earlier turn */
    bool gains_uses;              /* beyond those that it began with */
    bool is_held_back;            /* when it may be made was not understood */
    bool is_lent;                 /* another ability grants it beyond its limit */
    bool is_nastier;
    bool hits_anyone;     /* its allies too */
    bool has_miss_damage; /* on some rolls at least */
} Attack;

typedef struct {
    Arena *arena;
    const Grammar *grammar;
    const StatBlock *block;
    Names names;
    const char **attack_keys;

    const char *stats[STAT_COUNT];
    const char *role, *size, *strength, *fear;
    bool is_mook, is_escalator;
    Terms group; /* of its one group ability, if they are understood */
    bool has_group_ability;
    Node *tags, *resist, *vulnerable_to, *immune, *counters, *statuses, *powers, *traits, *unmodelled;
    Attack *attacks;
    int attack_count;
} Draft;

/* True if the words are wholly one of the grammar's `rule`, and leave nothing open. */
bool draft_read(const Draft *draft, const char *rule, Words words, Reading *reading);

/* The same for a text, which must be one sentence. */
bool draft_read_text(const Draft *draft, const char *rule, const char *text, Reading *reading);

/* Takes off `rest` as many sentences as are one of `rule` together, or else just the first. */
Words draft_take_passage(const Draft *draft, const char *rule, Words *rest);

/* Lists what is not modelled, as "label: text". */
void draft_leave(Draft *draft, const char *label, const char *text);

/* Adds to a list of words, unless it is there. */
void draft_list(const Draft *draft, Node *list, const char *word);

/* Returns false, and adds nothing, if the map has the key already. */
bool put_once(const Draft *draft, Node *map, const char *key, const Node *value);

/* Adds a power or a trait under this name, or the next that is free. */
void draft_put_record(const Draft *draft, Node *map, const char *name, const Node *record, bool is_nastier);

/* Whether a sentence that is not understood may take back or narrow what came before it. */
bool may_qualify(Words words);

/* A name as a key: in lower case, with `gap` between its words and no punctuation. */
const char *key_of(Arena *arena, const char *name, char gap, const char *otherwise);

/* The key, with a number after it if the map has it already. */
const char *key_apart(Arena *arena, const Node *map, const char *key, char gap);

/* head.c: the figures, size, role and type. Returns why the block cannot be used, or NULL. */
const char *read_head(Draft *draft);

/* attacks.c. Every attack is added before any line is read, since lines name them. */
void add_attack(Draft *draft, const Line *line, AttackLine printed);
void read_remarks(Draft *draft, Attack *attack);
bool is_about_an_attack(const Draft *draft, const Line *line);
void read_attack_note(Draft *draft, Attack *attack, const Line *line);
bool limit_attack(Draft *draft, Attack *attack, const Reading *reading);

/* traits.c. `terms` come from the lines beneath it, and `under` is the attack that it is filed under, if any.
 * Returns whether all of it was understood. */
bool read_trait(Draft *draft, const Line *line, Terms terms, const Attack *under);
void leave_line(Draft *draft, const Line *line);

/* settle.c. Each effect of a kind that lasts must say how long. Granted attacks get their keys. */
bool settle_effects(const Draft *draft, const Attack *within, const Reading *reading, Effects *settled);

/* Gives the creature whatever the sentence and its settled effects rely on: tags, counters, stock abilities,
 * attacks that wait to be set off. */
void note_needs(Draft *draft, const Reading *reading, Effects settled, bool is_nastier);

/* records.c. As few records as will hold the effects. `type` is what they would have if they named none. */
Node *records_of(Arena *arena, const char *when, Effects effects, const char *type);

/* One record for all of them, with its `when` and `uses`. */
Node *record_of(Arena *arena, const char *when, const char *uses, Effects effects, const char *type);

/* Does nothing if `text` is NULL. */
void put_given(Arena *arena, Node *map, const char *key, const char *text);

/* Whether the text is a whole number and nothing else. */
bool is_whole(const char *text, long *number);

/* layout.c */
Node *draft_node(Draft *draft);
