/* An attack's own line, and the limits on its use. */
#include "sim/import/english/terminals.h"
#include "sim/import/translate/draft.h"
#include "sim/import/translate/riders.h"

#include <stdlib.h>
#include <string.h>

enum { GRAB_BONUS = 4 };

static void leave_part(Draft *draft, Attack *attack, const char *part, bool holds_back) {
    draft_leave(draft, attack->printed.name, part);
    /* The first attack is what it always has, whatever else is said of it. */
    attack->is_held_back |= holds_back && attack != draft->attacks;
}

void add_attack(Draft *draft, const Line *line, AttackLine printed) {
    Arena *arena = draft->arena;
    Node *taken = node_map(arena);
    node_put_text(arena, taken, "basic", "");
    for (int i = 0; i < draft->attack_count; i++) node_put_text(arena, taken, draft->attacks[i].key, "");
    *ARENA_PUSH(arena, draft->attacks, draft->attack_count) = (Attack){
        line,
        printed,
        key_apart(arena, taken, key_of(arena, printed.name, ' ', "attack"), ' '),
        .bonus = arena_format(arena, "%+d", printed.bonus),
        .range = printed.range,
        .triggers = node_list(arena),
        .is_triggered = line->section == SECTION_TRIGGERED,
        .is_nastier = line->section == SECTION_NASTIER,
    };
}

bool limit_attack(Draft *draft, Attack *attack, const Reading *reading) {
    Terms terms = attack->terms;
    if (!terms_add(draft->arena, &terms, reading->terms) || (reading->times && attack->times)) return false;
    if (same(terms.action, "interrupt") && !terms.event && !attack->is_triggered) return false;
    if (same(terms.action, "free") && !terms.event && !terms.uses && !attack->is_triggered) return false;
    attack->terms = terms;
    if (reading->pick) attack->pick = reading->pick;
    if (reading->times) attack->times = reading->times;
    note_needs(draft, reading, (Effects){0}, false);
    return true;
}

static void aim_attack(Draft *draft, Attack *attack, const Reading *reading) {
    Arena *arena = draft->arena;
    if (reading->targets && !same(reading->targets, "1")) attack->targets = reading->targets;
    if (reading->times && !same(reading->times, "1")) attack->times = reading->times;
    if (reading->pick) attack->pick = reading->pick;
    if (reading->reaches && !attack->range) attack->range = "close";
    /* Where it has the choice, it picks enemies. */
    bool has_no_choice = same(reading->pick, "random") || same(reading->targets, "all");
    attack->hits_anyone |= reading->anyone && has_no_choice && attack->range && !reading->engaged;
    attack->only = both(arena, attack->only, reading->only);
    if (reading->engaged && attack->range) attack->only = both(arena, attack->only, "is engaged with me");
    attack->terms.when = both(arena, attack->terms.when, reading->terms.when);
    note_needs(draft, reading, (Effects){0}, false);
    /* The rules add it again. */
    if (reading->includes_grab)
        attack->bonus = arena_format(arena, "%+d", attack->printed.bonus - GRAB_BONUS);
}

static bool add_other_aim(Draft *draft, Attack *attack, const Reading *reading, const char *when) {
    when = both(draft->arena, when, reading->terms.when);
    bool is_plain =
        reading->targets && !reading->pick && !reading->engaged && !reading->anyone && !reading->partly;
    if (!is_plain || (!when && !reading->only) || attack->other_aim.targets || !attack->range) return false;
    attack->other_aim = (OtherAim){when, reading->targets, reading->only};
    note_needs(draft, reading, (Effects){0}, false);
    return true;
}

static bool opens_an_aim(Words words) {
    return words.count && (words.items->kind == WORD_NUMBER || words.items->kind == WORD_DICE ||
                           words_have_at(words, 0, "each/all/up"));
}

/* "One enemy, or 1d3 enemies if the escalation die is 3+". Of two with no terms, it takes the first. */
static bool read_two_aims(Draft *draft, Attack *attack, Words words) {
    for (int at = 1; at < words.count; at++) {
        Words second = words_between(words, at + 1, words.count);
        Reading reading;
        if (!words_have_at(words, at, "or") || !opens_an_aim(second)) continue;
        if (!draft_read(draft, "targets", words_between(words, 0, at - words_have_at(words, at - 1, ",/;")),
                        &reading) ||
            reading.partly)
            continue;
        aim_attack(draft, attack, &reading);
        if (!draft_read(draft, "other_aim", second, &reading) ||
            !add_other_aim(draft, attack, &reading, NULL))
            leave_part(draft, attack, words_source(draft->arena, words_between(words, at, words.count)),
                       false);
        return true;
    }
    return false;
}

static bool restates_grab_bonus(const Draft *draft, const Attack *attack, Words words) {
    Reading reading;
    long bonus = 0;
    return draft_read(draft, "grab_remark", words, &reading) && is_whole(words.items->text, &bonus) &&
           bonus == attack->printed.bonus + GRAB_BONUS;
}

/* What stands in brackets, wherever on the line. */
static void read_remark(Draft *draft, Attack *attack, const char *remark) {
    Words words = words_of(draft->arena, remark);
    Reading reading;
    if (draft_read(draft, "trigger_tag", words, &reading)) {
        attack->is_triggered = true;
    } else if (draft->group.uses && draft_read(draft, "group_tag", words, &reading) &&
               limit_attack(draft, attack, &(Reading){draft->group})) {
        draft->has_group_ability = true;
    } else if (words.count == 1 && words_have_at(words, 0, "melee/close/ranged/spell")) {
        attack->range = words_have_at(words, 0, "melee") ? NULL : words.items->text;
    } else if (draft_read(draft, "targeting", words, &reading)) {
        aim_attack(draft, attack, &reading);
        if (reading.partly) leave_part(draft, attack, remark, false);
    } else if (restates_grab_bonus(draft, attack, words) || read_two_aims(draft, attack, words)) {
        return;
    } else if (!draft_read(draft, "usage", words, &reading) || !limit_attack(draft, attack, &reading)) {
        leave_part(draft, attack, remark, true);
    }
}

void read_remarks(Draft *draft, Attack *attack) {
    for (int i = 0; i < attack->printed.remark_count; i++)
        read_remark(draft, attack, attack->printed.remarks[i]);
}

static bool is_usage(const Draft *draft, const Line *line, Reading *reading) {
    Words label = words_of(draft->arena, line->label);
    if (draft_read(draft, "usage_label", label, reading)) return true;
    /* "Special" says nothing of what follows. */
    Words text = words_of(draft->arena, line->text);
    bool is_limit = label.count == 1 && words_have_at(label, 0, "special") &&
                    draft_read(draft, "usage", words_take_sentence(&text), reading);
    *reading = (Reading){0};
    return is_limit;
}

bool is_about_an_attack(const Draft *draft, const Line *line) {
    Reading reading;
    Words label = words_of(draft->arena, line->label);
    /* "Hit and run" is a name. */
    if (label.count > 1 && words_have_at(label, 0, "hit") && is_colour(words_between(label, 1, label.count)))
        return false;
    return is_usage(draft, line, &reading) || draft_read(draft, "rider_label", label, &reading) ||
           draft_read(draft, "like_a_rider", label, &reading);
}

static bool grants(const Draft *draft, const Reading *reading, const Attack *attack) {
    long index = 0;
    const Effect *effect = reading->effects.items;
    return effect && effect_is(effect, "attack") && is_whole(effect->value, &index) &&
           &draft->attacks[index] == attack;
}

static void read_usage(Draft *draft, Attack *attack, const Line *line, Reading *from_label) {
    bool is_recharge = words_have_at(words_of(draft->arena, line->label), 0, "recharge");
    Words rest = words_of(draft->arena,
                          arena_format(draft->arena, "%s%s", is_recharge ? "recharge " : "", line->text));
    Words whole = rest;
    Reading reaction;
    /* "Limited use: When an enemy hits it, the dragon can make a tail attack against that enemy." */
    if (draft_read(draft, "reaction", words_take_sentence(&whole), &reaction) && !whole.count &&
        grants(draft, &reaction, attack)) {
        attack->is_triggered = true;
        read_trait(draft, &(Line){attack->printed.name, line->text, line->section}, from_label->terms, NULL);
        return;
    }
    bool is_first = true;
    do {
        Words sentence = words_take_sentence(&rest);
        Reading reading = {0};
        bool is_read =
            (!sentence.count || draft_read(draft, "usage", sentence, &reading)) &&
            terms_add(draft->arena, &reading.terms, from_label->terms) &&
            (!reading.limits || same(draft->attack_keys[strtol(reading.limits, NULL, 10)], attack->key)) &&
            limit_attack(draft, attack, &reading);
        if (!is_read || reading.partly) {
            const char *text =
                line_text(draft->arena, &(Line){line->label, words_source(draft->arena, sentence)});
            leave_part(draft, attack, text, !is_read && (is_first || may_qualify(sentence)));
        }
        is_first = false;
    } while (rest.count);
}

/* "Escalation die is 3+: The attack targets 1d4 enemies instead." */
static bool read_other_aim(Draft *draft, Attack *attack, const Line *line) {
    Reading label;
    Reading text;
    return draft_read_text(draft, "aims_otherwise", line->text, &text) &&
           draft_read(draft, "guards", words_of(draft->arena, line->label), &label) && label.terms.when &&
           !strstr(label.terms.when, "target") && add_other_aim(draft, attack, &text, label.terms.when);
}

void read_attack_note(Draft *draft, Attack *attack, const Line *line) {
    Reading reading;
    if (is_usage(draft, line, &reading))
        read_usage(draft, attack, line, &reading);
    else if (!read_other_aim(draft, attack, line))
        read_rider(draft, attack, line);
}
