/* What a trait says that a creature does, as powers and traits. */
#include "sim/import/translate/trait.h"

#include <string.h>

#define AFFLICTED "taking ongoing damage or dazed or weakened or stunned or hampered or confused or helpless"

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

/* A cure with few uses, which nothing sets off, waits until it is needed. NULL for anything else. */
static const char *need_for(Terms terms, Effects effects) {
    bool heals = false;
    bool cures = false;
    EACH_ITEM(Effect, effect, effects.items, effects.count) {
        if (!effect_is(effect, "heal/remove") || !same(effect->to, "self")) return NULL;
        heals |= effect_is(effect, "heal");
        cures |= effect_is(effect, "remove");
    }
    if (!terms.uses || !strstr(terms.uses, "per battle") ||
        (terms.event && !same(terms.event, "starts turn")))
        return NULL;
    if (!cures) return "is staggered";
    return heals ? "is staggered or " AFFLICTED : "is " AFFLICTED;
}

bool add_records(const Trait *trait, const Reading *reading) {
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
        const char *when = both(arena, both(arena, terms.event, terms.when), need_for(terms, effects));
        if (terms.event && !same(terms.event, "starts turn")) when = both(arena, when, turn_for(terms));
        if (asks_what_the_blow_may_change(terms, effects)) effects = with_empty_blow(arena, effects);
        put_record(trait, terms.event ? draft->traits : draft->powers,
                   record_of(arena, when, uses, effects, NULL));
    }
    if (reading->once_for_all) draft_list(draft, draft->tags, bearers);
    note_needs(draft, reading, effects, trait->is_nastier);
    return true;
}
