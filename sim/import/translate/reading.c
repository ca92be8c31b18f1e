#include "sim/import/translate/facts/interpreter.h"

#include <stddef.h>
#include <string.h>

const char *both(Arena *arena, const char *a, const char *b) {
    if (!a || !b || !strcmp(a, b)) return a ? a : b;
    return arena_format(arena, "%s and %s", a, b);
}

bool same(const char *a, const char *b) { return a && b ? !strcmp(a, b) : a == b; }

bool terms_add(Arena *arena, Terms *terms, Terms more) {
    if (terms->event && more.event) return false;
    if (terms->action && more.action && !same(terms->action, more.action)) return false;
    if (more.event) terms->event = more.event;
    if (more.action) terms->action = more.action;
    terms->when = both(arena, terms->when, more.when);
    terms->uses = both(arena, terms->uses, more.uses);
    return true;
}

bool names_allies(const char *to) { return to && (strstr(to, "ally") || strstr(to, "allies")); }

bool effect_sticks(const Effect *effect) {
    return effect_is(effect, "condition") && same(effect->value, "stuck");
}

bool effect_lasts(const Effect *effect) {
    if (effect->whenever) return true;
    if (effect_is(effect, "condition")) return !word_is(effect->value, "grabbed/last gasp");
    return effect_is(effect, "ongoing/modify/above/afflicted");
}

static const FactHandler *const TABLES[] = {NOTE_FACTS, GUARD_FACTS, EFFECT_FACTS, PROPERTY_FACTS};

/* Facts that only say that something is so. */
#define FLAG(name) \
    { #name, offsetof(Reading, name) }
static const struct {
    const char *key;
    size_t offset;
} FLAGS[] = {FLAG(reaches),      FLAG(anyone),     FLAG(engaged),     FLAG(includes_grab),
             FLAG(standing),     FLAG(one_roll),   FLAG(once_more),   FLAG(adds),
             FLAG(same_target),  FLAG(as_above),   FLAG(all_attacks), FLAG(uncounted),
             FLAG(once_for_all), FLAG(only_first), FLAG(unlocks),     FLAG(readies_its_attack),
             FLAG(second),       FLAG(partly)};

static void handle(Interpreter *in, Fact fact) {
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        if (!same(fact.key, FLAGS[i].key)) continue;
        *((bool *)in->reading + FLAGS[i].offset) = true;
        return;
    }
    for (int table = 0; table < COUNT_OF(TABLES); table++) {
        for (const FactHandler *handler = TABLES[table]; handler->keys; handler++) {
            if (!word_is(fact.key, handler->keys)) continue;
            handler->handle(in, fact.key, fact.value);
            return;
        }
    }
    in->is_open = true;
}

/* A stack has one end, which each addition puts off, so bonuses that should each run out would pile up. */
static void unstack_brief_modifiers(Reading *reading) {
    for (int i = 0; i < reading->effects.count; i++) {
        Effect *effect = &reading->effects.items[i];
        if (!effect->stacks || !effect->until || !strstr(effect->until, "turn")) continue;
        effect->stacks = NULL;
        reading->partly = true;
    }
}

bool reading_of(Arena *arena, Facts facts, const char *const *attack_keys, Reading *reading) {
    *reading = (Reading){0};
    Interpreter in = {arena, attack_keys, reading};
    for (int i = 0; i < facts.count; i++) handle(&in, facts.items[i]);
    unstack_brief_modifiers(reading);
    return !in.is_open;
}
