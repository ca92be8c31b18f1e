/* Decides what each line of a stat block belongs to. */
#include "sim/import/translate/monster.h"

#include "sim/import/translate/group.h"
#include "sim/import/translate/options.h"
#include "sim/import/translate/riders.h"

#include <string.h>

enum { LONGEST_ALIAS_USE = 5, MOST_NAMED_RIDERS = 2 };

typedef struct {
    Draft draft;
    const Line *lines;
    int count;
    const bool *left_out;
    const Line *group_rule; /* it is read before the rest */
} Monster;

static Attack *attack_on(const Monster *monster, int index) {
    for (int i = 0; i < monster->draft.attack_count; i++)
        if (monster->draft.attacks[i].line == &monster->lines[index]) return &monster->draft.attacks[i];
    return NULL;
}

static bool is_named_elsewhere(const Monster *monster, int attack) {
    const Draft *draft = &monster->draft;
    EACH_ITEM(Line, line, monster->lines, monster->count) {
        Words words = words_of(draft->arena, line->text);
        for (int at = 0; line != draft->attacks[attack].line && at < words.count; at++)
            if (words_match_at(words, at, draft->names.attacks[attack])) return true;
    }
    return false;
}

/* If every attack is filed as triggered and nothing speaks of any, they are its ordinary attacks. */
static void untrigger_misfiled(Monster *monster) {
    Draft *draft = &monster->draft;
    for (int i = 0; i < draft->attack_count; i++)
        if (!draft->attacks[i].is_triggered || is_named_elsewhere(monster, i)) return;
    for (int i = 0; i < draft->attack_count; i++) draft->attacks[i].is_triggered = false;
}

/* The word that a block uses for its creature, if it never uses the name: "the wurm's next turn". */
static const char *alias_of(const Monster *monster) {
    const Draft *draft = &monster->draft;
    Words name = words_of(draft->arena, draft->block->name);
    Names names = {name};
    const char *alias = "";
    EACH_ITEM(Line, line, monster->lines, monster->count) {
        Words words = words_of(draft->arena, line->text);
        for (int at = 0; at + 1 < words.count; at++) {
            if (!words_have_at(words, at, "the")) continue;
            const char *word = words.items[at + 1].text;
            if (words_find(name, word) >= 0) return "";
            for (int end = at + 3; end <= words.count && end <= at + LONGEST_ALIAS_USE && !*alias; end++)
                if (grammar_match(draft->grammar, "alias_use", words_between(words, at, end), &names,
                                  draft->arena, NULL))
                    alias = word;
        }
    }
    return alias;
}

static void find_attacks(Monster *monster) {
    Draft *draft = &monster->draft;
    Arena *arena = draft->arena;
    for (int i = 0; i < monster->count; i++) {
        const Line *line = &monster->lines[i];
        AttackLine printed;
        if (monster->left_out[i] || line->section == SECTION_UNKNOWN) continue;
        if (!attack_line_parse(arena, line->label, line->text, &printed)) continue;
        add_attack(draft, line, printed);
        /* An attack that is filed under something else is made when that says so. */
        draft->attacks[draft->attack_count - 1].is_triggered |=
            line->nested || line->section == SECTION_TRAITS;
    }
    Words *names = ARENA_NEW(arena, Words, draft->attack_count + 1);
    draft->attack_keys = ARENA_NEW(arena, const char *, draft->attack_count + 1);
    for (int i = 0; i < draft->attack_count; i++) {
        names[i] = words_of(arena, draft->attacks[i].printed.name);
        draft->attack_keys[i] = draft->attacks[i].key;
    }
    const char *own_words =
        arena_format(arena, "%s %s %s", draft->block->name, draft->block->type, alias_of(monster));
    draft->names = (Names){words_of(arena, own_words), names, draft->attack_count, .size = draft->size};
    untrigger_misfiled(monster);
    monster->group_rule = read_group(draft, monster->left_out);
    for (int i = 0; i < draft->attack_count; i++) read_remarks(draft, &draft->attacks[i]);
}

/* Sources often part a line at its last colon, or at none, instead of at its first. */
static Line parted_afresh(Arena *arena, const Line *line) {
    if (!strchr(line->label, ':') && *line->text) return *line;
    Line parted = line_labelled(arena, line_text(arena, line));
    return *parted.label ? (Line){parted.label, parted.text, line->section, line->nested} : *line;
}

/* "+9 vs. AC", wherever in the line. */
static bool holds_a_roll(Arena *arena, const Line *line) {
    Words words = words_of(arena, line_text(arena, line));
    for (int i = 1; i < words.count; i++)
        if (words_have_at(words, i, "vs") && words.items[i - 1].kind == WORD_SIGNED) return true;
    return false;
}

static bool is_usage_line(const Draft *draft, const Line *line) {
    Reading reading;
    return draft_read(draft, "usage_label", words_of(draft->arena, line->label), &reading);
}

/* Text that has lost its indents still prints its traits after its ordinary attacks and all their riders. */
static bool is_among_riders(const Monster *monster, int index) {
    const Draft *draft = &monster->draft;
    if (!draft->block->in_printed_order || holds_a_roll(draft->arena, &monster->lines[index])) return false;
    for (int i = 0; i < monster->count; i++)
        if (monster->lines[i].nested) return false;
    Reading label;
    if (index + 1 < monster->count &&
        draft_read(draft, "rider_label", words_of(draft->arena, monster->lines[index + 1].label), &label))
        return true;
    for (int i = index + 1; i < monster->count && i <= index + MOST_NAMED_RIDERS; i++) {
        const Attack *next = attack_on(monster, i);
        if (next) return !next->is_triggered && next->line->section == SECTION_ACTIONS;
    }
    return false;
}

/* Reads the lines that belong to the attack at `index`, and returns the index after them. */
static int read_attack_lines(Monster *monster, Attack *attack, int index) {
    Draft *draft = &monster->draft;
    read_hit(draft, attack);
    bool follows_name = false;   /* a limit may then be that line's */
    bool follows_attack = false; /* which could not be read, and whose riders these may be */
    for (index++; index < monster->count && !attack_on(monster, index); index++) {
        if (&monster->lines[index] == monster->group_rule) break;
        Line line = parted_afresh(draft->arena, &monster->lines[index]);
        bool is_note = is_about_an_attack(draft, &line);
        bool belongs = line.nested || (line.section == attack->line->section &&
                                       (is_note || is_among_riders(monster, index)));
        if (!belongs) break;
        bool is_in_doubt = follows_name && !line.nested && is_usage_line(draft, &line);
        if (monster->left_out[index] || follows_attack || is_in_doubt) {
            draft_leave(draft, attack->printed.name, line_text(draft->arena, &line));
            attack->is_held_back |= attack != draft->attacks && is_usage_line(draft, &line);
        } else if (is_note) {
            int taken = read_options(draft, attack, &monster->lines[index], &monster->left_out[index],
                                     monster->count - index);
            if (taken)
                index += taken - 1;
            else
                read_attack_note(draft, attack, &line);
        } else if (!read_named_rider(draft, attack, &line)) {
            read_trait(draft, &line, (Terms){0}, attack);
        }
        follows_name = !is_note;
        follows_attack |= holds_a_roll(draft->arena, &line);
    }
    return index;
}

/* "Choose one", "It has one of the following:" */
static bool offers_choice(Arena *arena, const Line *line) {
    Words words = words_of(arena, line_text(arena, line));
    if (words_have_at(words, words.count - 1, ":")) return true;
    Words last = words_last_sentence(words);
    /* A heading that has run into the line before it. */
    if (words_have_at(last, 0, "nastier") && words_have_at(last, 1, "special")) return true;
    for (int i = 0; i < words.count; i++) {
        if (words_have_at(words, i, "choose/pick/select") && words_have_at(words, i + 1, "1/2/from/either"))
            return true;
        if (words_have_at(words, i, "1/2/which/different") &&
            words_have_at(words, i + 1, "abilities/feature/mutation"))
            return true;
        bool is_near_end = &words.items[i] >= last.items || words_have_at(words, i - 2, "of");
        bool goes_on_to_say =
            !words_have_at(words, i - 2, "of") && words_find(words_between(words, i, words.count), ":") >= 0;
        if (words_have_at(words, i, "following") && !words_have_at(words, i + 1, "attack/turn/round") &&
            is_near_end && !goes_on_to_say)
            return true;
    }
    return false;
}

/* The one attack that it makes of its own accord, or NULL. Only one of several swings can have a streak. */
static Attack *sole_attack(const Monster *monster, bool has_streak) {
    const Draft *draft = &monster->draft;
    for (int i = 0; i < monster->count; i++)
        if (!attack_on(monster, i) && holds_a_roll(draft->arena, &monster->lines[i])) return NULL;
    Attack *sole = NULL;
    for (int i = 0; i < draft->attack_count; i++) {
        if (draft->attacks[i].is_triggered || (has_streak && !draft->attacks[i].times)) continue;
        if (sole) return NULL;
        sole = &draft->attacks[i];
    }
    return sole;
}

static bool speaks_of_the_attack(Arena *arena, const Line *line) {
    Words words = words_of(arena, line->text);
    for (int i = 0; i < words.count; i++)
        if (words_have_at(words, i, "the/this/both/all") && words_have_at(words, i + 1, "attack"))
            return true;
    return false;
}

/* A trait that is a rider of each of its melee attacks. */
static bool read_melee_rider(Draft *draft, const Line *line) {
    Words text = words_of(draft->arena, line->text);
    Reading reading;
    if (!draft_read(draft, "on_miss_by_name", words_take_sentence(&text), &reading)) return false;
    int read = 0;
    int unread = 0;
    for (int i = 0; i < draft->attack_count; i++)
        if (!draft->attacks[i].range)
            ++*(read_named_rider(draft, &draft->attacks[i], line) ? &read : &unread);
    return read && !unread;
}

/* Reads the trait at `index` with the lines beneath it, and returns the index after them. */
static int read_trait_lines(Monster *monster, int index, bool *is_option) {
    Draft *draft = &monster->draft;
    Arena *arena = draft->arena;
    Line line = parted_afresh(arena, &monster->lines[index]);
    bool is_readable = !monster->left_out[index] && line.section != SECTION_UNKNOWN && !*is_option;
    if (&monster->lines[index] == monster->group_rule) return index + 1;
    Reading rider;
    bool has_streak = draft_read(draft, "rider_label", words_of(arena, line.label), &rider) && rider.streak;
    Attack *owner = is_readable && line.section != SECTION_NASTIER && !line.nested
                        ? sole_attack(monster, has_streak)
                        : NULL;
    if (is_about_an_attack(draft, &line)) {
        /* An attack that is set off has no streaks, but might have any other rider. */
        if (owner && (draft->attack_count == 1 || has_streak))
            read_attack_note(draft, owner, &line);
        else
            leave_line(draft, &line);
        return index + 1;
    }
    if (owner && speaks_of_the_attack(arena, &line) && read_named_rider(draft, owner, &line))
        return index + 1;
    if (is_readable && read_melee_rider(draft, &line)) return index + 1;
    Terms terms = {0};
    int end = index + 1;
    for (; end < monster->count && !attack_on(monster, end); end++) {
        const Line *below = &monster->lines[end];
        Reading label;
        Reading text;
        bool is_usage = draft_read(draft, "usage_label", words_of(arena, below->label), &label);
        if (!below->nested && !(is_usage && draft->block->in_printed_order)) break;
        is_readable &= is_usage && draft_read_text(draft, "usage", below->text, &text) &&
                       terms_add(arena, &terms, label.terms) && terms_add(arena, &terms, text.terms);
    }
    if (!is_readable) leave_line(draft, &line);
    if (is_readable && read_trait(draft, &line, terms, NULL)) return end;
    for (int i = index + 1; i < end; i++) {
        const Line *below = &monster->lines[i];
        leave_line(draft, &(Line){line.label, line_text(arena, below), below->section});
    }
    *is_option |=
        end == index + 1 && !(end < monster->count && attack_on(monster, end)) && offers_choice(arena, &line);
    return end;
}

const Node *monster_of(Arena *arena, const Grammar *grammar, const StatBlock *block, const bool *left_out,
                       const char **fault) {
    Monster monster = {
        {arena, grammar, block, .tags = node_list(arena), .resist = node_map(arena),
         .vulnerable_to = node_list(arena), .immune = node_list(arena), .counters = node_map(arena),
         .statuses = node_map(arena), .powers = node_map(arena), .traits = node_map(arena),
         .unmodelled = node_list(arena)},
        block->lines,
        block->line_count,
        left_out,
    };
    *fault = read_head(&monster.draft);
    if (*fault) return NULL;
    find_attacks(&monster);
    bool is_option = false; /* of a choice that an earlier trait offers */
    for (int index = 0; index < monster.count;) {
        if (index && monster.lines[index].section != monster.lines[index - 1].section) is_option = false;
        Attack *attack = attack_on(&monster, index);
        index = attack ? read_attack_lines(&monster, attack, index)
                       : read_trait_lines(&monster, index, &is_option);
    }
    if (monster.group_rule && !monster.draft.has_group_ability)
        leave_line(&monster.draft, monster.group_rule);
    return draft_node(&monster.draft);
}
