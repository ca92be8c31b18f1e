/* Fits the effects of a sentence to the creature, and gives it what they rely on. */
#include "sim/import/translate/memory.h"
#include "sim/import/translate/sequels.h"
#include "sim/import/translate/states.h"
#include "sim/import/translate/stock.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SWINGS = 4 };

#define OF_READINESS "ready/regain/another_use/hunt"

static const Attack *granted_by(const Draft *draft, const Attack *within, const char *value) {
    if (same(value, "this")) return within;
    if (same(value, "basic")) return draft->attack_count ? draft->attacks : NULL;
    return &draft->attacks[strtol(value, NULL, 10)];
}

/* A record grants one swing, so an attack that has several takes as many records. */
static bool settle_grant(const Draft *draft, const Attack *within, const Reading *reading, Effect effect,
                         Effects *settled) {
    if (names_allies(effect.to)) {
        /* Allies make their own basic attacks. */
        *ARENA_PUSH(draft->arena, settled->items, settled->count) = effect;
        return word_is(effect.value, "basic/basic melee");
    }
    const Attack *attack = granted_by(draft, within, effect.value);
    if (!attack) return false;
    long swings = 1;
    /* In a rider of "claws (2 attacks)", "another claws attack" is a third. */
    if (attack->times && !reading->one_roll && attack != within &&
        (!is_whole(attack->times, &swings) || swings > MOST_SWINGS))
        return false;
    if (same(effect.to, "enemy") && !effect.only) effect.only = attack->only;
    effect.value = reading->uncounted ? lent_key(draft->arena, attack) : attack->key;
    for (int i = 0; i < swings; i++) {
        Effect swing = effect.next_attack ? priming(draft, *settled, effect) : effect;
        *ARENA_PUSH(draft->arena, settled->items, settled->count) = swing;
    }
    return true;
}

static bool settle_readiness(const Draft *draft, Effect *effect) {
    long index = 0;
    if (!is_whole(effect->value, &index) || !index) return false;
    const Attack *attack = &draft->attacks[index];
    if (effect_is(effect, "hunt")) {
        *effect = (Effect){"condition", prey_mark(draft->arena, attack), .until = "end of my next turn",
                           .to = "target", .when = effect->when};
        return !attack->range;
    }
    *effect = (Effect){effect_is(effect, "another_use") ? "add" : "set", "1",
                       attack_counter(draft->arena, attack), .to = "self", .when = effect->when};
    return true;
}

/* It takes back what this blow gives, and must not cure what the target had before. */
static Effect as_taking_back(Arena *arena, Effect removal) {
    removal.when = both(arena, removal.when, arena_format(arena, "target is not %s", removal.value));
    return removal;
}

static bool settle_replacement(const Draft *draft, const Attack *within, Effect *effect, Effects *settled) {
    for (int i = 0; within && i < within->on_hit.count; i++) {
        const Effect *old = &within->on_hit.items[i];
        if (!same(old->key, effect->key) || !same(old->value, effect->replaces)) continue;
        if (!effect->until) effect->until = old->until;
        if (effect_is(effect, "condition")) {
            *ARENA_PUSH(draft->arena, settled->items, settled->count) =
                as_taking_back(draft->arena, (Effect){"remove", old->value, .to = effect->to,
                                                      .when = effect->when, .test = effect->test,
                                                      .otherwise = effect->otherwise, .builds_on_hit = true});
            return true;
        }
        /* Of one attack's ongoing damage, only the larger is held. */
        if (!effect->type) effect->type = old->type;
        long before = 0;
        long after = 0;
        return is_whole(old->value, &before) && is_whole(effect->value, &after) && after > before;
    }
    return false;
}

/* "1d6 damage, or 2d6 if it is staggered", where the first is not the attack's own damage. */
static void settle_alternative(const Attack *within, Effect *effect, Effects settled) {
    Effect *usual = settled.count ? &settled.items[settled.count - 1] : NULL;
    if (!usual || !effect_is(usual, "damage/ongoing") || usual->when || usual->test || !effect->when) return;
    if (within && effect_is(usual, "damage") && same(usual->to, "target")) return;
    const char *type = effect->type || effect_is(usual, "ongoing") ? effect->type : usual->type;
    *effect = (Effect){"damage",        effect->value,       .type = type,
                       .to = usual->to, .only = usual->only, .test = effect->when};
    usual->test = effect->test;
    usual->otherwise = true;
}

static bool settle_above(const Draft *draft, const Attack *within, const Effect *change, Effects *settled) {
    for (int i = 0; within && i < within->above.count; i++) {
        Effect effect = within->above.items[i];
        effect.until = change->until;
        if (!same(change->to, "target")) effect.to = change->to;
        if (effect_lasts(&effect)) *ARENA_PUSH(draft->arena, settled->items, settled->count) = effect;
    }
    return settled->count > 0;
}

/* The stuck cannot pop free, so where one blow does both, that comes first. */
static void pop_before_sticking(Effects effects) {
    for (int pop = 1; pop < effects.count; pop++) {
        Effect effect = effects.items[pop];
        int first = 0;
        while (first < pop && !effect_sticks(&effects.items[first])) first++;
        if (!effect_is(&effect, "pop_free") || !same(effect.test, effects.items[first].test)) continue;
        memmove(&effects.items[first + 1], &effects.items[first], sizeof effect * (size_t)(pop - first));
        effects.items[first] = effect;
    }
}

bool settle_effects(const Draft *draft, const Attack *within, const Reading *reading, Effects *settled) {
    *settled = (Effects){0};
    for (int i = 0; i < reading->effects.count; i++) {
        Effect effect = reading->effects.items[i];
        if (!same(effect.to, "self")) effect.only = both(draft->arena, effect.only, reading->spares);
        if (effect_is(&effect, "attack")) {
            if (!settle_grant(draft, within, reading, effect, settled)) return false;
            continue;
        }
        if (effect_is(&effect, OF_READINESS) && !settle_readiness(draft, &effect)) return false;
        if (effect_is(&effect, "above")) {
            if (!settle_above(draft, within, &effect, settled)) return false;
            continue;
        }
        /* Only an ally that is engaged with the target has any use for popping free from it. */
        if (effect_is(&effect, "pop_free") && names_allies(effect.to)) {
            if (!same(effect.value, "target") && !effect.only) return false;
            effect.only = both(draft->arena, effect.only, "is engaged with target");
        }
        if (effect_is(&effect, "remove") && effect.builds_on_hit)
            effect = as_taking_back(draft->arena, effect);
        if (effect_is(&effect, "afflicted") && !settle_affliction(draft, within, &effect)) return false;
        if (effect.replaces && !settle_replacement(draft, within, &effect, settled)) return false;
        if (effect_lasts(&effect) && !effect.until && !effect_is(&effect, "ongoing") && !reading->standing)
            return false;
        if (effect_is(&effect, "damage_instead")) settle_alternative(within, &effect, *settled);
        if (effect_is(&effect, "half/damage_instead") && !within) return false;
        if (effect.saves && !settle_sequel(draft, within, reading, *settled, &effect)) return false;
        if (effect.next_attack) effect = priming(draft, *settled, effect);
        if (effect.whenever) effect = status_bearing(draft, within, *settled, effect);
        if (effect_is(&effect, "extra_damage") && !same(effect.to, "target")) effect.key = "damage";
        *ARENA_PUSH(draft->arena, settled->items, settled->count) = effect;
    }
    pop_before_sticking(*settled);
    return true;
}

void note_needs(Draft *draft, const Reading *reading, Effects settled, bool is_nastier) {
    if (reading->kin) draft_list(draft, draft->tags, reading->kin);
    if (reading->charges) remember_charge(draft);
    for (int i = 0; i < reading->effects.count; i++) {
        const Effect *effect = &reading->effects.items[i];
        long index = 0;
        if (!effect_is(effect, OF_READINESS) || !is_whole(effect->value, &index)) continue;
        if (effect_is(effect, "hunt")) remember_prey(draft, &draft->attacks[index]);
        draft->attacks[index].is_readied |= effect_is(effect, "ready");
        draft->attacks[index].is_regained |= effect_is(effect, "regain/another_use");
        draft->attacks[index].gains_uses |= effect_is(effect, "another_use");
    }
    EACH_ITEM(Effect, effect, settled.items, settled.count) {
        if (effect->is_made_up)
            add_mark(draft, effect->value, "It matters when a save against it is rolled.");
        if (same(effect->value, QUARRY)) add_mark(draft, QUARRY, "An enemy has an edge against it.");
        if (effect->saves)
            add_sequel_status(draft, effect);
        else if (effect->carries && effect_is(effect, "set"))
            remember_priming(draft, effect);
        else if (effect->carries)
            add_bearing_status(draft, effect);
        const Effect *deed = effect->carries ? effect->carries : effect;
        for (int at = 0; effect_is(deed, "attack") && at < draft->attack_count; at++) {
            Attack *attack = &draft->attacks[at];
            attack->is_granted |= same(attack->key, deed->value);
            attack->is_lent |= same(lent_key(draft->arena, attack), deed->value);
        }
    }
    add_stocks(draft, reading, NULL, is_nastier);
}
