/* From the effects of a sentence to records. */
#include "sim/import/translate/memory.h"
#include "sim/import/translate/sequels.h"
#include "sim/import/translate/states.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SWINGS = 4 };

#define OF_READINESS "ready/regain/another_use/hunt"
#define OF_THE_BLOW "extra_damage/deal/take/reroll/negate/defense"

static const Attack *granted_by(const Draft *draft, const Attack *within, const char *value) {
    if (same(value, "this")) return within;
    if (same(value, "basic")) return draft->attack_count ? draft->attacks : NULL;
    return &draft->attacks[strtol(value, NULL, 10)];
}

/* A record grants one swing, so an attack that has several takes as many records. */
static bool settle_grant(const Draft *draft, const Attack *within, const Reading *reading, Effect effect,
                         Effects *settled) {
    if (strstr(effect.to, "all") && !strstr(effect.to, "enem")) {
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

static bool is_stuck(const Effect *effect) {
    return effect_is(effect, "condition") && same(effect->value, "stuck");
}

/* The stuck cannot pop free, so where one blow does both, that comes first. */
static void pop_before_sticking(Effects effects) {
    for (int pop = 1; pop < effects.count; pop++) {
        Effect effect = effects.items[pop];
        int first = 0;
        while (first < pop && !is_stuck(&effects.items[first])) first++;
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
        if (effect_is(&effect, "pop_free") && strstr(effect.to, "all") && !strstr(effect.to, "enem")) {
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

void note_needs(Draft *draft, const Reading *reading, Effects settled) {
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
}

static bool is_typed(const Effect *effect) { return effect_is(effect, "damage/ongoing"); }
static const char *until_of(const Effect *effect) {
    return same(effect->until, "save") ? NULL : effect->until;
}

static bool needs_to(const Effect *effect) {
    if (effect_is(effect, OF_THE_BLOW "/escalation/set/add/crit/prevent")) return false;
    bool harms = effect_is(effect, "damage/ongoing/condition/drain/kill/initiative/engage");
    return !same(effect->to, harms ? "target" : "self");
}

static bool can_share_record(const Effect *a, const Effect *b) {
    if (!same(a->when, b->when) || !same(a->to, b->to) || !same(a->only, b->only)) return false;
    if (!same(a->stacks, b->stacks) || a->while_engaged != b->while_engaged) return false;
    if (!same(a->test, b->test) || a->otherwise != b->otherwise) return false;
    if (!same(a->uses, b->uses) || !same(a->against, b->against)) return false;
    if (effect_is(a, "attack/" OF_THE_BLOW) || effect_is(b, "attack/" OF_THE_BLOW)) return false;
    if (same(a->key, b->key) && !effect_is(a, "condition/remove") && same(a->stat, b->stat)) return false;
    if (is_stuck(a) ? effect_is(b, "pop_free") : is_stuck(b) && effect_is(a, "pop_free")) return false;
    if (effect_is(a, "add/escalation") && effect_is(b, "add/escalation")) return false;
    /* A bonus to damage must not be used up by the roll. */
    if (same(a->until, "used") && same(a->stat, "damage") != same(b->stat, "damage")) return false;
    if (is_typed(a) && is_typed(b) && !same(a->type, b->type)) return false;
    return !effect_lasts(a) || !effect_lasts(b) || same(until_of(a), until_of(b));
}

/* The value of every effect that has this one's key. */
static const Node *value_of(Arena *arena, Effects effects, const Effect *first) {
    bool is_map = effect_is(first, "modify/escalation/set/add");
    Node *all = is_map ? node_map(arena) : node_list(arena);
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.items[i];
        if (!same(effect->key, first->key)) continue;
        if (is_map)
            node_put_text(arena, all, effect->stat ? effect->stat : effect->key, effect->value);
        else
            node_append(arena, all, node_scalar(arena, effect->value));
    }
    return is_map || all->count > 1 ? all : all->children[0];
}

static void fill_record(Arena *arena, Node *record, Effects effects, const char *inherited_type) {
    const char *to = NULL;
    const char *type = NULL;
    const char *until = NULL;
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.items[i];
        if (needs_to(effect)) to = effect->to;
        if (is_typed(effect) && !same(effect->type, inherited_type))
            type = effect->type ? effect->type : "untyped";
        if (effect_lasts(effect)) until = until_of(effect);
    }
    put_given(arena, record, "uses", effects.items->uses);
    put_given(arena, record, "to", to);
    put_given(arena, record, "only", effects.items->only);
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.items[i];
        const char *key = effect_is(effect, "escalation") ? "add" : effect->key;
        if (!node_get(record, key)) node_put(arena, record, key, value_of(arena, effects, effect));
        if (is_typed(effect) && !node_get(record, "type")) put_given(arena, record, "type", type);
    }
    put_given(arena, record, "until", until);
    put_given(arena, record, "against", effects.items->against);
    put_given(arena, record, "stacks", effects.items->stacks);
    if (effects.items->while_engaged) node_put_text(arena, record, "while_engaged", "true");
    if (effects.items->in_its_place) node_put_text(arena, record, "negate", "attack");
    if (effects.items->repeats) node_put_text(arena, record, "repeats", "true");
}

/* The effects from `start` on that one record can hold. */
static Effects next_group(Effects effects, int start) {
    int end = start + 1;
    for (bool fits = true; fits && end < effects.count; end += fits)
        for (int i = start; i < end; i++)
            fits = fits && can_share_record(&effects.items[i], &effects.items[end]);
    return (Effects){effects.items + start, end - start};
}

/* The effects from `start` on that hang on one test, as a record that rolls it once. Returns their end. */
static int fill_tested(Arena *arena, Node *record, Effects effects, int start, const char *type) {
    const char *test = effects.items[start].test;
    Effects branches[2] = {0};
    int end = start;
    for (; end < effects.count && same(effects.items[end].test, test); end++) {
        Effects *branch = &branches[effects.items[end].otherwise];
        Effect *effect = ARENA_PUSH(arena, branch->items, branch->count);
        *effect = effects.items[end];
        effect->test = NULL;
    }
    Node *rows = node_list(arena);
    for (int otherwise = 0; otherwise < COUNT_OF(branches); otherwise++)
        if (branches[otherwise].items)
            node_append(arena, rows,
                        record_of(arena, otherwise ? NULL : test, NULL, branches[otherwise], type));
    node_put(arena, record, "first_of", rows);
    return end;
}

Node *records_of(Arena *arena, const char *when, Effects effects, const char *type) {
    Node *records = node_list(arena);
    for (int start = 0; start < effects.count;) {
        Effects group = next_group(effects, start);
        Node *record = node_map(arena);
        put_given(arena, record, "when", group.items->test ? when : both(arena, when, group.items->when));
        if (group.items->test) {
            start = fill_tested(arena, record, effects, start, type);
        } else {
            fill_record(arena, record, group, type);
            start += group.count;
        }
        node_append(arena, records, record);
    }
    return records;
}

Node *record_of(Arena *arena, const char *when, const char *uses, Effects effects, const char *type) {
    Node *record = node_map(arena);
    bool is_single = next_group(effects, 0).count == effects.count && !(uses && effects.items->uses) &&
                     !effects.items->test;
    put_given(arena, record, "when", is_single ? both(arena, when, effects.items->when) : when);
    put_given(arena, record, "uses", uses);
    if (is_single)
        fill_record(arena, record, effects, type);
    else
        node_put(arena, record, "all_of", records_of(arena, NULL, effects, type));
    return record;
}
