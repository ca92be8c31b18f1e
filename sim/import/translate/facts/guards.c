/* Facts about when something holds, and about how far each guard reaches. */
#include "sim/import/translate/facts/interpreter.h"

#include <stdlib.h>

static void add_terms(Interpreter *in, Terms terms) {
    if (!terms_add(in->arena, &in->reading->terms, terms)) in->is_open = true;
}

HANDLER(on_topic) { in->topic = value; }
HANDLER(on_only_me) { in->names_only_me = true; }

HANDLER(on_word_it) {
    if (!in->topic || in->names_a_group) in->is_open = true;
    if (same(in->topic, "target")) add_word(in, "target");
}

HANDLER(on_is_me) { in->is_open |= same(in->topic, "target") || in->names_a_group; }

void add_guard(Interpreter *in, const char *guard) {
    Effects effects = in->reading->effects;
    if (in->scope == GUARD_SENTENCE) add_terms(in, (Terms){.when = guard});
    in->is_open |= in->scope == GUARD_THIS_CLAUSE && in->clause_start == effects.count;
    if (in->scope == GUARD_WHAT_FOLLOWS) in->guard = both(in->arena, in->guard, guard);
    for (int i = in->clause_start; in->scope == GUARD_THIS_CLAUSE && i < effects.count; i++)
        effects.items[i].when = both(in->arena, effects.items[i].when, guard);
}

HANDLER(on_when) { add_guard(in, or_phrase(in, value)); }

/* "while staggered" */
HANDLER(on_own_state) {
    on_is_me(in, key, "");
    add_word(in, same(value, "unengaged") ? "free" : value);
    add_guard(in, take(&in->phrase));
}

HANDLER(on_when_type) { add_guard(in, arena_format(in->arena, "%s damage", take(&in->type))); }

HANDLER(on_using) { add_guard(in, arena_format(in->arena, "using %s", attack_key(in, value))); }

HANDLER(on_not_kin) {
    in->reading->kin = value;
    add_guard(in, arena_format(in->arena, "target is not %s", value));
}

HANDLER(on_not_resisting) {
    add_guard(in, arena_format(in->arena, "not target resists %s", take(&in->type)));
}

HANDLER(on_charging) {
    in->reading->charges = true;
    add_guard(in, WHEN_CHARGING);
}

/* "On a 4+", of the die whose sides are the verb. */
HANDLER(on_die_shows) {
    long sides = strtol(in->verb, NULL, 10);
    long ways = sides + 1 - strtol(value, NULL, 10);
    in->is_open |= ways < 1 || ways >= sides;
    add_guard(in, arena_format(in->arena, "chance %ld/%ld", ways, sides));
}

HANDLER(on_clause) {
    in->clause_start = in->reading->effects.count;
    in->scope = GUARD_WHAT_FOLLOWS;
}

/* After a semicolon, nothing says whether an earlier `if` still holds. */
HANDLER(on_afresh) { in->is_open |= in->guard != NULL; }

HANDLER(on_henceforth) { in->scope = GUARD_WHAT_FOLLOWS; }
HANDLER(on_throughout) { in->scope = GUARD_SENTENCE; }

/* "takes 5 damage and is dazed if it is staggered" does not say how far back the `if` reaches. */
HANDLER(on_lastly) {
    in->scope = GUARD_THIS_CLAUSE;
    Effects effects = in->reading->effects;
    for (int i = in->clause_start + 1; i < effects.count; i++)
        in->is_open |= !effect_is(&effects.items[i], "modify") || !effect_is(&effects.items[i - 1], "modify");
}

/* In "makes a bite attack against a staggered enemy", the guard is on another target. */
HANDLER(on_of_this_target) { in->is_open |= effect_is(last_effect(in), "attack"); }

/* A guard is asked once, as an effect lands, so it cannot say how long that lasts. */
HANDLER(on_meanwhile) {
    in->is_open |=
        in->scope == GUARD_THIS_CLAUSE && in->reading->effects.count && effect_lasts(last_effect(in));
}

HANDLER(on_apart) { in->subject_start = in->reading->effects.count; }

HANDLER(on_alone) {
    in->scope = GUARD_THIS_CLAUSE;
    in->clause_start = in->subject_start;
}

HANDLER(on_event) { add_terms(in, (Terms){.event = or_phrase(in, value)}); }

/* The verb may be written "start" or "starts". */
HANDLER(on_turn_of) {
    const char *event = word_is(in->verb, "start") ? "starts turn" : "ends turn";
    add_terms(in, (Terms){.event = *value ? arena_format(in->arena, "%s %s", value, event) : event});
}

HANDLER(on_uses) { add_terms(in, (Terms){.uses = or_phrase(in, value)}); }
HANDLER(on_action) { add_terms(in, (Terms){.action = value}); }
HANDLER(on_saves) { in->reading->saves = value; }
HANDLER(on_spares) { in->reading->spares = take(&in->phrase); }
HANDLER(on_saved) { in->reading->saved = value; }
HANDLER(on_streak) { in->reading->streak = value; }

const FactHandler GUARD_FACTS[] = {
    {"topic", on_topic},
    {"only_me", on_only_me},
    {"word_it", on_word_it},
    {"is_me", on_is_me},
    {"when", on_when},
    {"own_state", on_own_state},
    {"when_type", on_when_type},
    {"using", on_using},
    {"not_kin", on_not_kin},
    {"not_resisting", on_not_resisting},
    {"charging", on_charging},
    {"die_shows", on_die_shows},
    {"clause", on_clause},
    {"afresh", on_afresh},
    {"henceforth", on_henceforth},
    {"throughout", on_throughout},
    {"lastly", on_lastly},
    {"of_this_target", on_of_this_target},
    {"meanwhile", on_meanwhile},
    {"apart", on_apart},
    {"alone", on_alone},
    {"event", on_event},
    {"turn_of", on_turn_of},
    {"uses", on_uses},
    {"action", on_action},
    {"saves", on_saves},
    {"spares", on_spares},
    {"saved", on_saved},
    {"streak", on_streak},
    {0},
};
