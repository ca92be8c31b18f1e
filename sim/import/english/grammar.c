/* Compiles the rules to a graph, and walks it with backtracking. */
#include "sim/import/english/grammar.h"

#include "sim/import/english/terminals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_RULES = 256, MAX_WORDS = 128, MAX_FACTS = 96, MAX_STEPS = 200000, STEPS_TO_JUDGE = 5000 };

typedef struct Step Step;

typedef struct {
    const char *name;
    const Step **rows; /* NULL is the empty row */
    int count;
} Choice;

/* Exactly one of the first four is set. */
struct Step {
    const char *words;
    const Choice *choice;
    const Terminal *terminal;
    Fact fact;
    const Step *next;
};

struct Grammar {
    Choice rules[MAX_RULES];
    int count;
};

static const Rule *const RULE_TABLES[] = {COMMON_RULES,   GUARD_RULES,  ATTACK_RULES,
                                          CLAUSE_RULES,   EFFECT_RULES, TRAIT_RULES,
                                          REACTION_RULES, USAGE_RULES,  STOCK_RULES};

/* The rules are part of the program, so no input can bring this about. */
static _Noreturn void fail(const char *fault, const char *where) {
    fprintf(stderr, "affray: the import grammar has %s: %s\n", fault, where);
    abort();
}

static int rule_index(const Grammar *grammar, const char *name) {
    for (int i = 0; i < grammar->count; i++)
        if (!strcmp(grammar->rules[i].name, name)) return i;
    return -1;
}

static Choice *rule_named(Grammar *grammar, const char *name) {
    int index = rule_index(grammar, name);
    if (index >= 0) return &grammar->rules[index];
    if (grammar->count == MAX_RULES) fail("too many names", name);
    grammar->rules[grammar->count].name = name;
    return &grammar->rules[grammar->count++];
}

typedef struct {
    Arena *arena;
    Grammar *grammar;
    const char *at;
} Compiler;

static const char *take_until(Compiler *compiler, const char *stops) {
    size_t length = strcspn(compiler->at, stops);
    compiler->at += length;
    return arena_text(compiler->arena, compiler->at - length, length);
}

static void expect(Compiler *compiler, char close) {
    if (*compiler->at != close) fail("a bracket out of place before", compiler->at);
    if (close) compiler->at++;
}

static void compile_rows(Compiler *compiler, Choice *choice, char close);

static Step compile_step(Compiler *compiler) {
    char open = *compiler->at;
    if (!strchr("<`[{", open)) return (Step){.words = take_until(compiler, " |[]{}<`")};
    compiler->at++;
    if (open == '<') {
        const char *name = take_until(compiler, ">");
        expect(compiler, '>');
        const Terminal *terminal = terminal_named(name);
        return terminal ? (Step){.terminal = terminal}
                        : (Step){.choice = rule_named(compiler->grammar, name)};
    }
    if (open == '`') {
        const char *key = take_until(compiler, " `");
        compiler->at += *compiler->at == ' ';
        const char *value = take_until(compiler, "`");
        expect(compiler, '`');
        return (Step){.fact = {key, value}};
    }
    Choice *choice = ARENA_NEW(compiler->arena, Choice, 1);
    compile_rows(compiler, choice, open == '[' ? ']' : '}');
    if (open == '[') *ARENA_PUSH(compiler->arena, choice->rows, choice->count) = NULL;
    return (Step){.choice = choice};
}

static const Step *compile_row(Compiler *compiler) {
    compiler->at += strspn(compiler->at, " ");
    if (strchr("|]}", *compiler->at)) return NULL;
    Step *step = ARENA_NEW(compiler->arena, Step, 1);
    *step = compile_step(compiler);
    step->next = compile_row(compiler);
    return step;
}

static void compile_rows(Compiler *compiler, Choice *choice, char close) {
    for (;; compiler->at++) {
        const Step *row = compile_row(compiler);
        *ARENA_PUSH(compiler->arena, choice->rows, choice->count) = row;
        if (*compiler->at != '|') break;
    }
    expect(compiler, close);
}

const Grammar *grammar_compile(Arena *arena) {
    Grammar *grammar = ARENA_NEW(arena, Grammar, 1);
    for (int table = 0; table < COUNT_OF(RULE_TABLES); table++)
        for (const Rule *rule = RULE_TABLES[table]; rule->name; rule++)
            compile_rows(&(Compiler){arena, grammar, rule->pattern}, rule_named(grammar, rule->name), '\0');
    for (int i = 0; i < grammar->count; i++)
        if (!grammar->rules[i].count) fail("no pattern for", grammar->rules[i].name);
    return grammar;
}

/* Where to go on once the present row has matched. */
typedef struct Sequel {
    const Step *step;
    const struct Sequel *outer;
} Sequel;

typedef struct {
    int word, fact;
    const char *last; /* what $ stands for */
} Position;

typedef struct {
    Words words;
    const Names *names;
    Arena *arena;
    Fact facts[MAX_FACTS];
    const char *lasts[MAX_FACTS];
    const Judge *judge;
    int steps_left;
} Match;

static bool is_accepted(Match *match, int fact_count) {
    if (!match->judge) return true;
    match->steps_left -= STEPS_TO_JUDGE;
    Fact *items = ARENA_NEW(match->arena, Fact, fact_count + 1);
    for (int i = 0; i < fact_count; i++) {
        items[i] = match->facts[i];
        const char *value = items[i].value;
        const char *slot = value ? strchr(value, '$') : NULL;
        if (slot)
            items[i].value =
                arena_format(match->arena, "%.*s%s%s", (int)(slot - value), value, match->lasts[i], slot + 1);
    }
    return match->judge->accepts(match->judge->user, (Facts){items, fact_count});
}

static bool match_from(Match *match, const Step *step, Position at, const Sequel *sequel);

static bool match_choice(Match *match, const Step *step, Position at, const Sequel *sequel) {
    Sequel next = {step->next, sequel};
    for (int i = 0; i < step->choice->count; i++)
        if (match_from(match, step->choice->rows[i], at, &next)) return true;
    return false;
}

static bool match_terminal(Match *match, const Step *step, Position at, const Sequel *sequel) {
    Words left = words_between(match->words, at.word, match->words.count);
    int longest = step->terminal->longest;
    int shortest = longest == TO_THE_END && left.count ? left.count : 1;
    if (longest == TO_THE_END || longest > left.count) longest = left.count;
    for (int length = longest; length >= shortest; length--) {
        const char *value = step->terminal->test(left, length, match->names, match->arena);
        if (value && match_from(match, step->next, (Position){at.word + length, at.fact, value}, sequel))
            return true;
    }
    return false;
}

/* Writers put in and leave out "the", and these others, without changing the sense. Before a name, "the" is
 * what marks it as one. */
static bool take_word(const Match *match, const Step *step, Position *at) {
    static const char FILLERS[] = "the/also/immediately/now/simply/automatically";
    int word = at->word;
    if (!words_have_at(match->words, word, step->words)) word += words_have_at(match->words, word, FILLERS);
    if (!words_have_at(match->words, word, step->words))
        return !strcmp(step->words, "the") && step->next && step->next->words;
    at->last = match->words.items[word].text;
    at->word = word + 1;
    return true;
}

static bool match_from(Match *match, const Step *step, Position at, const Sequel *sequel) {
    for (; --match->steps_left > 0; step = step->next) {
        for (; !step && sequel; sequel = sequel->outer) step = sequel->step;
        if (!step) return at.word == match->words.count && is_accepted(match, at.fact);
        if (step->choice) return match_choice(match, step, at, sequel);
        if (step->terminal) return match_terminal(match, step, at, sequel);
        if (step->words) {
            if (!take_word(match, step, &at)) return false;
        } else {
            if (at.fact == MAX_FACTS) return false;
            match->lasts[at.fact] = at.last;
            match->facts[at.fact++] = step->fact;
        }
    }
    return false;
}

bool grammar_match(const Grammar *grammar, const char *rule, Words words, const Names *names, Arena *arena,
                   const Judge *judge) {
    int index = rule_index(grammar, rule);
    if (index < 0) fail("no rule", rule);
    Match match = {words, names, arena, .judge = judge, .steps_left = MAX_STEPS};
    Step start = {.choice = &grammar->rules[index]};
    return words.count <= MAX_WORDS && match_from(&match, &start, (Position){.last = ""}, NULL);
}
