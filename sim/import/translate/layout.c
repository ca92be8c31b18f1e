/* A finished draft as a creature, with its keys in the order of the built-in library. */
#include "sim/import/translate/memory.h"

#include <string.h>

static bool is_dormant(const Attack *attack) {
    return attack->is_held_back || (attack->is_triggered && !attack->terms.event);
}

static bool takes_standard_action(const Attack *attack) {
    const Terms *terms = &attack->terms;
    return !is_dormant(attack) && !terms->event && (!terms->action || same(terms->action, "standard"));
}

/* An attack that is set off is one swing. Whatever grants it grants as many as it has. */
static bool swings_in_turn(const Attack *attack) {
    return !is_dormant(attack) && !attack->terms.event && !same(attack->terms.action, "free");
}

static void leave_what_is_idle(Draft *draft, const Attack *attack) {
    if (attack->is_triggered && is_dormant(attack) && !attack->is_granted)
        draft_leave(draft, attack->printed.name, "what sets this attack off");
    if (attack->times && !swings_in_turn(attack) && !(is_dormant(attack) && attack->is_granted))
        draft_leave(draft, attack->printed.name, arena_format(draft->arena, "%s attacks", attack->times));
}

static bool needs_move(const Attack *attack) {
    return attack->terms.uses && strstr(attack->terms.uses, "move");
}

static const char *uses_of(Arena *arena, const Attack *attack) {
    const Terms *terms = &attack->terms;
    if (is_dormant(attack)) return both(arena, "triggered", needs_move(attack) ? NULL : terms->uses);
    bool costs_action = terms->event ? same(terms->action, "interrupt") : !same(terms->action, "standard");
    return both(arena, costs_action ? terms->action : NULL, terms->uses);
}

static Node *attack_node(Arena *arena, const Attack *attack, bool is_marked_basic) {
    Node *node = node_map(arena);
    if (is_marked_basic) node_put_text(arena, node, "basic", "true");
    put_given(arena, node, "when",
              both(arena, is_dormant(attack) ? NULL : attack->terms.event, attack->terms.when));
    put_given(arena, node, "uses", uses_of(arena, attack));
    /* Its move takes it to its target. */
    bool closes_in = needs_move(attack) && !attack->printed.range && !attack->targets;
    put_given(arena, node, "range", closes_in ? NULL : attack->range);
    const char *whom = attack->hits_anyone ? "creature" : "enemy";
    if (attack->pick || attack->hits_anyone)
        node_put_text(arena, node, "to",
                      attack->pick ? arena_format(arena, "%s %s", attack->pick, whom) : whom);
    put_given(arena, node, "targets", attack->targets);
    put_given(arena, node, "only", attack->only);
    put_given(arena, node, "bonus", attack->bonus);
    put_given(arena, node, "vs", attack->printed.defense);
    if (swings_in_turn(attack)) put_given(arena, node, "times", attack->times);
    put_given(arena, node, "damage", attack->damage);
    put_given(arena, node, "type", attack->type);
    put_given(arena, node, "miss", attack->miss);
    node_put_unless_empty(arena, node, "triggers", attack->triggers);
    if (attack->is_nastier) node_put_text(arena, node, "nastier", "true");
    return node;
}

typedef enum { RANK_WHEN_IT_CAN, RANK_SHOT, RANK_AS_PRINTED, RANK_COUNT } Rank;

/* A creature makes the first attack that it can, so one printed after an at-will attack would never be made.
 */
static Rank rank_of(const Draft *draft, const Attack *attack) {
    if (!takes_standard_action(attack)) return RANK_AS_PRINTED;
    const char *uses = attack->terms.uses ? attack->terms.uses : "";
    bool is_limited = strstr(uses, "per battle") || strstr(uses, "per day") || strstr(uses, "recharge") ||
                      strstr(uses, "spend");
    bool awaits_chance = attack->only && !attack->is_granted &&
                         words_find(words_of(draft->arena, attack->only), "normal/not/engaged") < 0;
    if (awaits_chance || attack->terms.when || is_limited) return RANK_WHEN_IT_CAN;
    bool shoots = draft->role && word_is(draft->role, "archer/caster");
    return shoots && attack->range ? RANK_SHOT : RANK_AS_PRINTED;
}

static void put_lent_copy(Arena *arena, Node *attacks, Attack attack) {
    attack.terms = (Terms){0};
    attack.is_triggered = true;
    node_put(arena, attacks, lent_key(arena, &attack), attack_node(arena, &attack, false));
}

static bool is_asked_about(const Draft *draft, const Attack *attack) {
    const char *guard = arena_format(draft->arena, "using %s", attack->key);
    EACH_CHILD(trait, draft->traits)
        if (node_get(trait, "when") && strstr(node_get(trait, "when")->text, guard)) return true;
    return false;
}

/* A copy of the attack comes before it. That could share neither its uses nor its name. */
static void add_other_aims(Draft *draft) {
    for (int i = 0; i < draft->attack_count; i++) {
        Attack copy = draft->attacks[i];
        OtherAim aim = copy.other_aim;
        if (!aim.targets) continue;
        if (copy.terms.uses || copy.is_granted || !takes_standard_action(&copy) ||
            is_asked_about(draft, &copy)) {
            draft_leave(draft, copy.printed.name,
                        arena_format(draft->arena, "the other way to aim it, at %s targets", aim.targets));
            continue;
        }
        copy.key = arena_format(draft->arena, "wider %s", copy.key);
        copy.terms.when = both(draft->arena, copy.terms.when, aim.when);
        copy.targets = aim.targets;
        copy.only = aim.only;
        copy.other_aim = (OtherAim){0};
        *ARENA_PUSH(draft->arena, draft->attacks, draft->attack_count) = copy;
    }
}

static void put_attacks(Draft *draft, Node *creature) {
    Arena *arena = draft->arena;
    Node *attacks = node_map(arena);
    const Attack *leading = NULL;
    const Attack *usual = NULL;
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        EACH_ITEM(Attack, attack, draft->attacks, draft->attack_count) {
            if ((int)rank_of(draft, attack) != rank) continue;
            if (!leading) leading = attack;
            bool is_usual = !usual && rank != RANK_WHEN_IT_CAN && takes_standard_action(attack);
            if (is_usual) usual = attack;
            node_put(arena, attacks, attack->key, attack_node(arena, attack, is_usual && leading != usual));
            leave_what_is_idle(draft, attack);
            if (attack->is_lent) put_lent_copy(arena, attacks, *attack);
        }
    }
    /* Its place would otherwise follow from an attack that it seldom makes. */
    if (usual && !usual->range != !leading->range) {
        Node *tactics = node_map(arena);
        node_put_text(arena, tactics, "position", usual->range ? "back" : "front");
        node_put(arena, creature, "tactics", tactics);
    }
    node_put_unless_empty(arena, creature, "attacks", attacks);
}

/* It would spend actions on an attack of which no effect was understood. */
static void hold_back_the_harmless(Draft *draft) {
    for (int i = 1; i < draft->attack_count; i++) {
        Attack *attack = &draft->attacks[i];
        attack->is_held_back |= !attack->damage && !attack->miss && !attack->triggers->count;
    }
}

static const char *strength_of_size(const char *size) {
    if (!size) return "normal";
    return same(size, "large") ? "double" : "triple";
}

Node *draft_node(Draft *draft) {
    static const Stat ORDER[] = {STAT_INITIATIVE, STAT_HP, STAT_AC, STAT_PD, STAT_MD};
    Arena *arena = draft->arena;
    Node *node = node_map(arena);
    if (*draft->block->flavour) node_put_text(arena, node, "about", one_line(arena, draft->block->flavour));
    node_put_text(arena, node, "kind", "monster");
    put_given(arena, node, "level", draft->stats[STAT_LEVEL]);
    put_given(arena, node, "role", draft->role);
    if (draft->is_mook) node_put_text(arena, node, "mook", "true");
    put_given(arena, node, "size", draft->size);
    if (!same(draft->strength, strength_of_size(draft->size)))
        put_given(arena, node, "strength", draft->strength);
    node_put_unless_empty(arena, node, "tags", draft->tags);
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        put_given(arena, node, STAT_NAMES[ORDER[i]], draft->stats[ORDER[i]]);
    if (draft->is_escalator) node_put_text(arena, node, "escalator", "true");
    put_given(arena, node, "fear", draft->fear);
    node_put_unless_empty(arena, node, "resist", draft->resist);
    node_put_unless_empty(arena, node, "vulnerable_to", draft->vulnerable_to);
    node_put_unless_empty(arena, node, "immune", draft->immune);
    remember_uses(draft);
    hold_back_the_harmless(draft);
    add_other_aims(draft);
    node_put_unless_empty(arena, node, "counters", draft->counters);
    node_put_unless_empty(arena, node, "statuses", draft->statuses);
    put_attacks(draft, node);
    node_put_unless_empty(arena, node, "powers", draft->powers);
    node_put_unless_empty(arena, node, "traits", draft->traits);
    node_put_unless_empty(arena, node, "unmodelled", draft->unmodelled);
    return node;
}
