#include "sim/import/translate/sequels.h"

#include "sim/import/translate/states.h"

#include <string.h>

static bool has_a_save(const Effect *effect) {
    if (!effect_is(effect, "condition/ongoing") || !same(effect->to, "target")) return false;
    return effect->until ? strstr(effect->until, "save") != NULL : effect_is(effect, "ongoing");
}

static const Effect *saved_against(Effects effects, const char *named) {
    const Effect *found = NULL;
    EACH_ITEM(Effect, effect, effects.items, effects.count) {
        if (!has_a_save(effect) || (named && !same(named, effect->key) && !same(named, effect->value)))
            continue;
        if (found) return NULL;
        found = effect;
    }
    return found;
}

bool settle_affliction(const Draft *draft, const Attack *within, Effect *effect) {
    if (!within || within->line + 1 == draft->block->lines + draft->block->line_count) return false;
    Reading label;
    effect->key = "condition";
    effect->value = key_apart(draft->arena, draft->statuses, "afflicted", ' ');
    effect->is_made_up = true;
    return draft_read(draft, "rider_label", words_of(draft->arena, within->line[1].label), &label) &&
           label.saves;
}

bool settle_sequel(const Draft *draft, const Attack *within, const Reading *reading, Effects before,
                   Effect *effect) {
    Arena *arena = draft->arena;
    if (!within || !effect_is(effect, "damage/ongoing/condition/modify/drain/remove") ||
        !same(effect->to, "target"))
        return false;
    const Effect *cause = saved_against(before, reading->saved);
    /* A condition that waits for a save must not come without the cause of it. */
    bool may_look_above = !effect_is(effect, "remove") || same(within->above_when, "hit");
    if (!cause && may_look_above) cause = saved_against(within->above, reading->saved);
    if (!cause || cause->test || effect->test || effect->when || effect->whenever) return false;

    Effect *carried = ARENA_NEW(arena, Effect, 1);
    *carried = *effect;
    carried->to = "self";
    carried->whenever = arena_format(arena, "save against %s",
                                     effect_is(cause, "ongoing") ? "my ongoing damage" : cause->value);
    const char *name = arena_format(
        arena, "%s %s", same(effect->saves, "makes") ? "awaiting the aftereffect of" : "worsening under",
        within->key);
    name = name_among(arena, name, before);
    *effect = (Effect){"condition",
                       key_apart(arena, draft->statuses, name, ' '),
                       .until = "end of battle",
                       .to = "target",
                       .when = cause->when,
                       .saves = effect->saves,
                       .carries = carried};
    return true;
}

void add_sequel_status(Draft *draft, const Effect *giving) {
    Arena *arena = draft->arena;
    Effect carried = *giving->carries;
    Effect ending = {"remove", giving->value, .to = "self"};
    const char *when = arena_format(arena, "%s save and %s", carried.saves, carried.whenever);
    const char *saved = arena_format(arena, "makes save and %s", carried.whenever);
    carried.whenever = NULL;

    Node *traits = node_map(arena);
    node_put(arena, traits, giving->value, record_of(arena, when, NULL, (Effects){&carried, 1}, NULL));
    if (carried.only_first)
        node_put(arena, traits, "spent", record_of(arena, when, NULL, (Effects){&ending, 1}, NULL));
    node_put(arena, traits, "ends", record_of(arena, saved, NULL, (Effects){&ending, 1}, NULL));
    add_status(draft, giving->value, traits);
}
