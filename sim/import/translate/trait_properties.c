/* What a trait says that a creature is: resistant, immune, fearsome. */
#include "sim/base/names.h"
#include "sim/import/translate/trait.h"

#include <stdlib.h>

static void put_effect(const Trait *trait, const char *when, Effect effect) {
    put_record(trait, trait->draft->traits,
               record_of(trait->draft->arena, when, NULL, (Effects){&effect, 1}, NULL));
}

static bool is_kind_of_attack(const char *subject) {
    return word_is(
        subject,
        "melee/ranged or spell/close/spell or close/melee or ranged/limited attack/opportunity attack");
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

bool add_properties(const Trait *trait, const Reading *reading) {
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
