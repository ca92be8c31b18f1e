/* Lines that are not attacks: what a creature is, how it reacts, and what it may choose to do. */
#include "sim/base/names.h"
#include "sim/import/english/terminals.h"
#include "sim/import/translate/conjuncts.h"
#include "sim/import/translate/group.h"
#include "sim/import/translate/stock.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Draft *draft;
    const char *name;
    bool is_nastier;
    const Attack *under; /* it may be about that attack alone */
    Terms terms;
} Trait;

static const Reading NOTHING;

void leave_line(Draft *draft, const Line *line) {
    draft_leave(draft, line->section == SECTION_NASTIER ? "Nastier" : "", line_text(draft->arena, line));
}

static void leave(const Trait *trait, const Line *line) {
    if (trait->under)
        draft_leave(trait->draft, trait->under->printed.name, line_text(trait->draft->arena, line));
    else
        leave_line(trait->draft, line);
}

static void put_record(const Trait *trait, Node *map, const Node *record) {
    const char *name = key_of(trait->draft->arena, trait->name, ' ', "trait");
    draft_put_record(trait->draft, map, name, record, trait->is_nastier);
}

static void put_effect(const Trait *trait, const char *when, Effect effect) {
    put_record(trait, trait->draft->traits,
               record_of(trait->draft->arena, when, NULL, (Effects){&effect, 1}, NULL));
}

static bool is_kind_of_attack(const char *subject) {
    return word_is(subject,
                   "melee/ranged/close/spell or close/melee or ranged/limited attack/opportunity attack");
}

/* `resist` knows only damage types, and is never nastier. A trait can say the rest. */
static void add_resistance(const Trait *trait, const Property *property) {
    Draft *draft = trait->draft;
    Arena *arena = draft->arena;
    const char *subject = property->subject;
    if (trait->is_nastier || is_kind_of_attack(subject) || property->when) {
        const char *kind = is_kind_of_attack(subject) ? subject : arena_format(arena, "%s damage", subject);
        const char *roll =
            arena_format(arena, "is attacked and natural %ld or less", strtol(property->value, NULL, 10) - 1);
        put_effect(trait, both(arena, both(arena, roll, same(subject, "all") ? NULL : kind), property->when),
                   (Effect){"take", "half"});
    } else if (!node_get(draft->resist, name_fold(arena, subject))) {
        node_put_text(arena, draft->resist, subject, property->value);
    }
}

/* `fear` too is never nastier. */
static void add_fear(const Trait *trait, const char *hp) {
    static const char *const OCCASIONS[] = {"engaged enemy starts turn", "enemy engages and attacker is me"};
    if (!trait->is_nastier) trait->draft->fear = hp;
    for (int i = 0; i < COUNT_OF(OCCASIONS) && trait->is_nastier; i++)
        put_effect(trait, arena_format(trait->draft->arena, "%s and target hp %s or less", OCCASIONS[i], hp),
                   (Effect){"condition", "fear", .until = "start of its next turn", .to = "target",
                            .while_engaged = true});
}

static bool can_have(const Trait *trait, const Property *property) {
    const Draft *draft = trait->draft;
    if (same(property->key, "resist")) {
        const Node *held = node_get(draft->resist, name_fold(draft->arena, property->subject));
        if (held) return !trait->is_nastier && same(held->text, property->value);
        return !trait->is_nastier || !same(property->value, "none");
    }
    if (same(property->key, "escalator")) return !trait->is_nastier || !draft->is_escalator;
    if (same(property->key, "mook_hp")) return same(property->subject, draft->stats[STAT_HP]);
    if (same(property->key, "fear")) return trait->is_nastier || !draft->fear;
    return !trait->is_nastier;
}

static void add_property(const Trait *trait, const Property *property) {
    Draft *draft = trait->draft;
    if (same(property->key, "resist")) add_resistance(trait, property);
    if (same(property->key, "immune")) draft_list(draft, draft->immune, property->subject);
    if (same(property->key, "vulnerable_to")) draft_list(draft, draft->vulnerable_to, property->subject);
    if (same(property->key, "fear")) add_fear(trait, property->subject);
    if (same(property->key, "strength")) draft->strength = property->subject;
    if (same(property->key, "mook_hp")) draft->is_mook = true;
    if (same(property->key, "escalator") && trait->is_nastier)
        put_effect(trait, NULL, (Effect){"modify", "escalation", "attack", .to = "self"});
    else if (same(property->key, "escalator"))
        draft->is_escalator = true;
}

static bool has_terms(const Trait *trait) {
    return trait->terms.uses || trait->terms.when || trait->terms.action || trait->terms.event;
}

static bool add_properties(const Trait *trait, const Reading *reading) {
    if (has_terms(trait)) return false;
    for (int i = 0; i < reading->property_count; i++)
        if (!can_have(trait, &reading->properties[i])) return false;
    Property first = reading->property_count ? reading->properties[0] : (Property){0};
    for (int i = 1; i < reading->property_count; i++) {
        const Property *property = &reading->properties[i];
        if (first.when && same(property->value, "none"))
            first.when = both(trait->draft->arena, first.when,
                              arena_format(trait->draft->arena, "not %s damage", property->subject));
    }
    for (int i = 0; i < reading->property_count; i++)
        if (!first.when || !same(reading->properties[i].value, "none"))
            add_property(trait, i ? &reading->properties[i] : &first);
    return true;
}

static bool is_own_roll(const char *event) { return event && word_is(event, "attacks/hits/misses"); }

static bool is_about_own_rolls(Terms terms, Effects effects) {
    if (terms.event || terms.action || !effects.items->stat) return is_own_roll(terms.event);
    for (int i = 0; i < effects.count; i++)
        if (!word_is(effects.items[i].stat, "attack/damage/crit_range/roll") ||
            !same(effects.items[i].to, "self"))
            return false;
    return true;
}

static bool suits_event(Terms terms, Effects effects) {
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.items[i];
        if (effect_is(effect, "prevent") && !same(terms.event, "would take damage")) return false;
        /* This event comes while the two are still engaged. */
        if (effect_is(effect, "engage") && terms.event && strstr(terms.event, "disengages")) return false;
        if (effect_is(effect, "redirect") && !(terms.event && strstr(terms.event, "would be attacked")))
            return false;
        if (effect_is(effect, "extra_damage/deal/crit/defense") && !is_own_roll(terms.event)) return false;
        if (effect_is(effect, "reroll/take/negate") &&
            !(terms.event && word_is(terms.event, "is attacked/is hit/misses")))
            return false;
        bool has_target =
            terms.event &&
            !word_is(
                terms.event,
                "starts turn/ends turn/round starts/battle starts/escalation rises/fails save/disengages");
        if ((same(effect->to, "target") || same(effect->value, "target")) && !has_target) return false;
    }
    /* A standard power comes before any attack, so one with no limit would be all that it ever did. */
    if (!terms.event)
        return terms.action && !same(terms.action, "interrupt") &&
               (terms.uses || terms.when || same(terms.action, "quick"));
    if (same(terms.action, "quick"))
        return is_own_roll(terms.event) || word_is(terms.event, "drops target/starts turn");
    return !same(terms.action, "standard");
}

static bool asks_what_the_blow_may_change(Terms terms, Effects effects) {
    EACH_ITEM(Effect, effect, effects.items, effects.count)
        if (effect_is(effect, "extra_damage/deal/crit/defense/reroll")) return false;
    return is_own_roll(terms.event) && terms.when &&
           (strstr(terms.when, "target is") || strstr(terms.when, "target hp"));
}

/* A record that changes the blow is read before that lands, and so finds the target as it was. */
static Effects with_empty_blow(Arena *arena, Effects effects) {
    Effects all = {0};
    *ARENA_PUSH(arena, all.items, all.count) = (Effect){"extra_damage", "0", .to = "target"};
    EACH_ITEM(Effect, effect, effects.items, effects.count)
        *ARENA_PUSH(arena, all.items, all.count) = *effect;
    return all;
}

static bool add_records(const Trait *trait, const Reading *reading) {
    Draft *draft = trait->draft;
    Arena *arena = draft->arena;
    Terms terms = trait->terms;
    Effects effects;
    if (!terms_add(arena, &terms, reading->terms) || !settle_effects(draft, NULL, reading, &effects))
        return false;
    if (reading->times || reading->only) return false;
    if (trait->under && draft->attack_count > 1 && !reading->all_attacks &&
        is_about_own_rolls(terms, effects))
        terms.when = both(arena, terms.when, arena_format(arena, "using %s", trait->under->key));
    const char *bearers = key_of(arena, trait->name, ' ', "trait");
    if (reading->once_for_all)
        terms.when = both(arena, arena_format(arena, "foremost %s", bearers), terms.when);
    if (reading->standing) {
        if (terms.uses || terms.action || terms.event) return false;
        const Node *records = records_of(arena, terms.when, effects, NULL);
        EACH_CHILD(record, records) put_record(trait, draft->traits, record);
    } else {
        if (!suits_event(terms, effects)) return false;
        for (int i = 0; i < effects.count; i++)
            if (effect_is(&effects.items[i], "extra_damage") && effects.items[i].type)
                effects.items[i].key = "damage";
        bool costs_action = terms.event ? same(terms.action, "interrupt") : !same(terms.action, "standard");
        const char *uses = both(arena, costs_action ? terms.action : NULL, terms.uses);
        const char *when = both(arena, terms.event, terms.when);
        if (terms.event && !same(terms.event, "starts turn")) when = both(arena, when, turn_for(terms));
        if (asks_what_the_blow_may_change(terms, effects)) effects = with_empty_blow(arena, effects);
        put_record(trait, terms.event ? draft->traits : draft->powers,
                   record_of(arena, when, uses, effects, NULL));
    }
    if (reading->once_for_all) draft_list(draft, draft->tags, bearers);
    note_needs(draft, reading, effects);
    add_stocks(draft, reading, NULL, trait->is_nastier);
    return true;
}

/* The guards say when it may make its one attack that waits to be set off. */
static bool ready_its_attack(Draft *draft, const Reading *reading) {
    Attack *waiting = NULL;
    for (Attack *attack = draft->attacks; attack < draft->attacks + draft->attack_count; attack++) {
        if (!attack->is_triggered) continue;
        if (waiting) return false;
        waiting = attack;
    }
    if (!waiting || waiting->is_granted || !limit_attack(draft, waiting, reading)) return false;
    waiting->is_triggered = false;
    return true;
}

static bool apply(const Trait *trait, const Reading *reading) {
    Draft *draft = trait->draft;
    if (reading->readies_its_attack) return !trait->is_nastier && ready_its_attack(draft, reading);
    if (reading->stock_count && !reading->effects.count && !reading->limits) {
        if (has_terms(trait)) return false;
        add_stocks(draft, reading, reading->terms.when, trait->is_nastier);
        return true;
    }
    if (reading->limits) {
        Attack *attack = &draft->attacks[strtol(reading->limits, NULL, 10)];
        if (!reading->unlocks) return !trait->is_nastier && limit_attack(draft, attack, reading);
        bool is_a_nastier_attack = trait->is_nastier && attack != draft->attacks && !attack->is_granted;
        attack->is_nastier |= is_a_nastier_attack;
        return is_a_nastier_attack;
    }
    return reading->effects.count ? add_records(trait, reading) : add_properties(trait, reading);
}

static bool states(const Reading *reading, const Property *property) {
    for (int i = 0; i < reading->property_count; i++) {
        const Property *stated = &reading->properties[i];
        if (same(stated->key, property->key) && same(stated->subject, property->subject) &&
            same(stated->value, property->value))
            return true;
    }
    return false;
}

/* "Resist fire 16+" over a text that says 18+ is a slip, and nothing tells which is meant. */
static bool bears_out(const Reading *text, const Reading *label) {
    for (int i = 0; i < label->property_count; i++)
        if (same(label->properties[i].key, "resist") && !states(text, &label->properties[i])) return false;
    return true;
}

/* Whether a later sentence that is not understood may take this one back. */
static bool is_qualified(const Draft *draft, Words rest) {
    while (rest.count) {
        Words sentence = draft_take_passage(draft, "trait", &rest);
        Reading reading;
        if (may_qualify(sentence) && !draft_read(draft, "trait", sentence, &reading)) return true;
    }
    return false;
}

/* Takes off a last sentence that says whom all the others spare, and returns it. */
static Words take_exemption(const Draft *draft, Words *text, Reading *exemption) {
    Words last = {0};
    for (Words rest = *text; rest.count;) last = words_take_sentence(&rest);
    if (last.count && last.items > text->items && draft_read(draft, "exemption", last, exemption)) {
        text->count = (int)(last.items - text->items);
        return last;
    }
    *exemption = NOTHING;
    return (Words){0};
}

static bool read_sentences(const Trait *trait, const Line *line, const Reading *label) {
    Draft *draft = trait->draft;
    Words rest = words_of(draft->arena, line->text);
    Reading exemption;
    Words exempting = take_exemption(draft, &rest, &exemption);
    Text left = {0};
    bool is_in_doubt = false; /* whether an earlier sentence's terms reach this one */
    bool is_lost = false;     /* an earlier one sets rules that are not understood */
    while (rest.count) {
        Words sentence = draft_take_passage(draft, "trait", &rest);
        Reading parts[MOST_CONJUNCTS];
        int count = is_lost                                       ? 0
                    : draft_read(draft, "trait", sentence, parts) ? 1
                                                                  : read_conjuncts(draft, sentence, parts);
        bool is_read = count && !is_qualified(draft, rest);
        bool is_partly_read = false;
        bool was_in_doubt = is_in_doubt;
        for (Reading *part = parts; part < parts + count && is_read; part++) {
            part->spares = exemption.spares;
            bool leans_on_terms = !part->terms.event && (part->effects.count || part->property_count);
            is_read = bears_out(part, label) && !(was_in_doubt && leans_on_terms) && apply(trait, part);
            is_partly_read |= part->partly;
            is_in_doubt |= is_read && (part->terms.event || part->terms.when || part->terms.action);
            if (is_read) label = &NOTHING;
        }
        is_lost |= !is_read && !is_colour(sentence);
        if (sentence.count && (!is_read || is_partly_read))
            text_format(&left, "%s%s.", left.length ? " " : "", words_source(draft->arena, sentence));
    }
    bool is_whole_read = !left.length;
    if (exemption.kin) draft_list(draft, draft->tags, exemption.kin);
    if (left.length && exempting.count) text_format(&left, " %s.", words_source(draft->arena, exempting));
    if (left.length) leave(trait, &(Line){line->label, text_chars(&left), line->section});
    text_free(&left);
    return is_whole_read;
}

/* Takes "(1/battle)" off the end of a label. False if what is left may be more than a name. */
static bool read_label(Trait *trait, Words label, Words text) {
    Draft *draft = trait->draft;
    Reading reading;
    Words name = without_group_mark(label);
    if (name.count < label.count) {
        if (!draft->group.uses || !terms_add(draft->arena, &trait->terms, draft->group)) return false;
        label = name;
        trait->name = words_source(draft->arena, label);
    }
    int open = words_find(label, "(");
    if (open > 0 && words_have_at(label, label.count - 1, ")")) {
        if (draft_read(draft, "usage", words_between(label, open + 1, label.count - 1), &reading)) {
            if (!terms_add(draft->arena, &trait->terms, reading.terms)) return false;
            label.count = open;
            trait->name = words_source(draft->arena, label);
        }
    }
    /* "Dodge 11+" sets no terms of its own if its text has that figure. */
    const Word *last = label.count > 1 ? &label.items[label.count - 1] : NULL;
    if (last && last->kind == WORD_THRESHOLD && words_find(text, last->text) >= 0) label.count--;
    return is_mere_name(label);
}

static bool sets_terms(Words words) {
    return words_have_a_figure(words) ||
           words_find(words,
                      "unless/except/instead/once/twice/lose/if/when/while/until/against/but/not/long") >= 0;
}

bool read_trait(Draft *draft, const Line *line, Terms terms, const Attack *under) {
    Arena *arena = draft->arena;
    Trait trait = {draft, line->label, line->section == SECTION_NASTIER, under, terms};
    Words all = words_of(arena, line_text(arena, line));
    Words label = words_of(arena, line->label);
    Reading reading;
    Words first = words_take_sentence(&all);
    if (!all.count && draft_read(draft, "bare_label", first, &reading) && apply(&trait, &reading))
        return true;
    if (draft_read(draft, "bare_label", label, &reading)) {
        Words text = words_of(arena, line->text);
        Reading said;
        Words rest = text;
        bool stands_alone =
            !sets_terms(text) && !draft_read(draft, "trait", words_take_sentence(&rest), &said);
        if (stands_alone && !apply(&trait, &reading)) {
            leave(&trait, line);
            return false;
        }
        return read_sentences(&trait, line, &reading);
    }
    if (!*line->text || !read_label(&trait, label, words_of(arena, line->text))) {
        leave(&trait, line);
        return false;
    }
    bool is_read = read_sentences(&trait, line, &NOTHING);
    draft->has_group_ability |= is_read && without_group_mark(label).count < label.count;
    return is_read;
}
