/* Facts come in the order of their words. Some are noted until a later one takes them up: an `amount` and a
 * `type` wait for a `damage`, and each `word` waits for the fact that says what the phrase is for. */
#include "sim/import/translate/reading.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 6 };

/* What a guard that is met now applies to. */
typedef enum { GUARD_SENTENCE, GUARD_WHAT_FOLLOWS, GUARD_THIS_CLAUSE } GuardScope;

typedef struct {
    Arena *arena;
    const char *const *attack_keys;
    Reading *reading;
    const char *amount, *type, *phrase, *verb;
    const char *topic; /* who "it" is */
    const char *to, *guard;
    const char *among, *only; /* guards on a group: while it is being named, and once it is */
    const char *kin;          /* that a count of allies is of */
    const char *test;
    Stock stock; /* its arguments come before its name */
    bool otherwise;
    bool to_is_pronoun;
    bool names_only_me; /* so "it" can be nobody else */
    GuardScope scope;
    int clause_start, subject_start; /* among the effects */
    int resisted_start;              /* among the properties */
    bool is_open;
} Interpreter;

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

bool effect_lasts(const Effect *effect) {
    if (effect->whenever) return true;
    if (effect_is(effect, "condition")) return !word_is(effect->value, "grabbed/last gasp");
    return effect_is(effect, "ongoing/modify/above");
}

static const char *take(const char **noted) {
    const char *text = *noted;
    *noted = NULL;
    return text;
}

/* A fact with no value of its own takes up the phrase. */
static const char *or_phrase(Interpreter *in, const char *value) {
    return *value ? value : take(&in->phrase);
}

static void add_terms(Interpreter *in, Terms terms) {
    if (!terms_add(in->arena, &in->reading->terms, terms)) in->is_open = true;
}

static Effect *add_effect(Interpreter *in, const char *key, const char *value) {
    Effects *effects = &in->reading->effects;
    Effect *effect = ARENA_PUSH(in->arena, effects->items, effects->count);
    *effect = (Effect){key,
                       value,
                       .type = take(&in->type),
                       .to = in->to,
                       .when = in->guard,
                       .only = in->only,
                       .test = in->test,
                       .otherwise = in->otherwise};
    /* "When the ogre hits an enemy, it takes 5 damage" does not mean the ogre. */
    if (in->to_is_pronoun && same(in->to, "self") && effect_is(effect, "damage/ongoing/condition/drain"))
        in->is_open = true;
    return effect;
}

static Effect *last_effect(const Interpreter *in) {
    return &in->reading->effects.items[in->reading->effects.count - 1];
}

static void add_property(Interpreter *in, const char *key, const char *subject, const char *value) {
    *ARENA_PUSH(in->arena, in->reading->properties, in->reading->property_count) =
        (Property){key, subject, value};
}

/* Every handler has the one signature, and few need all of it. */
#define HANDLER(name) \
    static void name(Interpreter *in, const char *key __attribute__((unused)), \
                     const char *value __attribute__((unused)))

HANDLER(on_amount) { in->amount = value; }
HANDLER(on_type) { in->type = value; }
HANDLER(on_verb) { in->verb = value; }
HANDLER(on_topic) { in->topic = value; }
HANDLER(on_word) { in->phrase = in->phrase ? arena_format(in->arena, "%s %s", in->phrase, value) : value; }

HANDLER(on_word_verb) { on_word(in, key, word_is(in->verb, "hit") ? "hit" : "miss"); }
HANDLER(on_scaled) { in->amount = arena_format(in->arena, "%s*(%s)", value, in->amount); }

HANDLER(on_word_it) {
    if (!in->topic) in->is_open = true;
    if (same(in->topic, "target")) on_word(in, key, "target");
}

HANDLER(on_only_me) { in->names_only_me = true; }
HANDLER(on_is_me) { in->is_open |= same(in->topic, "target"); }

HANDLER(on_when) {
    const char *guard = or_phrase(in, value);
    Effects effects = in->reading->effects;
    if (in->scope == GUARD_SENTENCE) add_terms(in, (Terms){.when = guard});
    in->is_open |= in->scope == GUARD_THIS_CLAUSE && in->clause_start == effects.count;
    if (in->scope == GUARD_WHAT_FOLLOWS) in->guard = both(in->arena, in->guard, guard);
    for (int i = in->clause_start; in->scope == GUARD_THIS_CLAUSE && i < effects.count; i++)
        effects.items[i].when = both(in->arena, effects.items[i].when, guard);
}

/* "while staggered" */
HANDLER(on_own_state) {
    on_is_me(in, key, "");
    on_word(in, key, same(value, "unengaged") ? "free" : value);
    on_when(in, key, "");
}

HANDLER(on_when_type) { on_when(in, key, arena_format(in->arena, "%s damage", take(&in->type))); }
HANDLER(on_using) {
    on_when(in, key, arena_format(in->arena, "using %s", in->attack_keys[strtol(value, NULL, 10)]));
}

HANDLER(on_not_kin) {
    in->reading->kin = value;
    on_when(in, key, arena_format(in->arena, "target is not %s", value));
}

HANDLER(on_not_resisting) {
    on_when(in, key, arena_format(in->arena, "not target resists %s", take(&in->type)));
}

HANDLER(on_kin) { in->kin = in->reading->kin = value; }
HANDLER(on_among) { in->among = both(in->arena, in->among, or_phrase(in, value)); }

/* A limit of "+4" or "+4d4" on steps of "+1" or "+1d4" is four of them. 0 if it is no whole number of them.
 */
static long steps_to(const char *limit, const char *step) {
    char *limit_die = NULL;
    char *step_die = NULL;
    long most = strtol(limit, &limit_die, 10);
    long each = strtol(step, &step_die, 10);
    return each && most % each == 0 && same(limit_die, step_die) ? most / each : 0;
}

/* With no limit named, it is the most that a scenario allows, which a battle hardly reaches. */
HANDLER(on_stacks) {
    Effects effects = in->reading->effects;
    Effect *effect = effects.items + in->clause_start;
    while (effect < effects.items + effects.count && (!effect_is(effect, "modify") || effect->stacks))
        effect++;
    if (!*value) {
        for (; effect < effects.items + effects.count; effect++) effect->stacks = "20";
        return;
    }
    long steps = effect < effects.items + effects.count ? steps_to(value, effect->value) : 0;
    in->is_open |= steps < 1;
    if (steps > 0) effect->stacks = arena_format(in->arena, "%ld", steps);
}

HANDLER(on_while_engaged) {
    Effect *effect = last_effect(in);
    effect->while_engaged = true;
    in->is_open |= !effect_is(effect, "condition") || !same(effect->to, "target");
}

HANDLER(on_clause) {
    in->clause_start = in->reading->effects.count;
    in->scope = GUARD_WHAT_FOLLOWS;
}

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

HANDLER(on_to) {
    in->to = or_phrase(in, value);
    in->only = take(&in->among);
    in->to_is_pronoun = false;
    in->names_only_me &= same(in->to, "self");
    in->subject_start = in->reading->effects.count;
}

HANDLER(on_to_it) {
    in->is_open |= !in->topic;
    on_to(in, key, in->topic ? in->topic : "target");
    in->to_is_pronoun = !in->names_only_me;
}

HANDLER(on_aim) {
    const char *to = take(&in->phrase);
    const char *only = take(&in->among);
    for (int i = in->subject_start; i < in->reading->effects.count; i++) {
        in->reading->effects.items[i].to = to;
        in->reading->effects.items[i].only = only;
    }
}

HANDLER(on_effect) { add_effect(in, key, *value ? value : in->amount); }
HANDLER(on_modify) { add_effect(in, key, in->amount)->stat = value; }
HANDLER(on_replaces) { last_effect(in)->replaces = value; }
HANDLER(on_engage_so) { add_effect(in, "engage", in->verb); }
/* "Dazed until its next turn, or if it is staggered, the daze is save ends": the longer one takes its place.
 */
HANDLER(on_same_again) {
    Effect copy = *last_effect(in);
    in->is_open |= !effect_is(&copy, "condition") || !copy.until || !strstr(copy.until, "turn");
    in->subject_start = in->reading->effects.count;
    add_effect(in, copy.key, copy.value);
}

/* A wider crit range, for a record that is read after the roll. */
HANDLER(on_crit_on) {
    long lowest = 20 - strtol(in->amount, NULL, 10);
    add_effect(in, "crit", "always")->when =
        both(in->arena, in->guard, arena_format(in->arena, "natural %ld+", lowest));
}

/* What follows happens if the subject fails this save. */
HANDLER(on_test) {
    bool is_mine = same(in->to, "self");
    in->test = arena_format(in->arena, "not %spasses %s", is_mine ? "" : "target ", or_phrase(in, value));
    in->is_open |= !is_mine && !same(in->to, "target");
}

/* "On a 4+", of the die whose sides are the verb. */
HANDLER(on_die_shows) {
    long sides = strtol(in->verb, NULL, 10);
    long ways = sides + 1 - strtol(value, NULL, 10);
    in->is_open |= ways < 1 || ways >= sides;
    on_when(in, key, arena_format(in->arena, "chance %ld/%ld", ways, sides));
}

HANDLER(on_otherwise) { in->otherwise = true; }
HANDLER(on_saves) { in->reading->saves = value; }
HANDLER(on_saved) { in->reading->saved = value; }
HANDLER(on_follows_save) { last_effect(in)->saves = value; }
HANDLER(on_next_attack) { last_effect(in)->next_attack = *value ? value : in->verb; }

HANDLER(on_natural) { last_effect(in)->when = arena_format(in->arena, "natural %s", value); }

HANDLER(on_whenever) { last_effect(in)->whenever = or_phrase(in, value); }

HANDLER(on_against_me) {
    for (int i = in->subject_start; i < in->reading->effects.count; i++) {
        Effect *effect = &in->reading->effects.items[i];
        effect->against = in->reading->kin = value;
        in->is_open |= !effect_is(effect, "modify");
    }
}

HANDLER(on_in_place_of) { last_effect(in)->in_place_of = value; }
HANDLER(on_against) { last_effect(in)->against = value; }

/* "6 damage if ...; 4 damage if not" is 4 damage, or 6 if so. */
HANDLER(on_lesser_first) {
    Effect *lesser = last_effect(in);
    Effect greater = lesser[-1];
    lesser[-1] = *lesser;
    *lesser = greater;
}

/* The die rises as usual, and the stock puts it back. */
HANDLER(on_stalls) {
    add_effect(in, "set", "1")->stat = "stalling";
    *ARENA_PUSH(in->arena, in->reading->stocks, in->reading->stock_count) = (Stock){"stalling"};
}

HANDLER(on_subject_uses) {
    for (int i = in->subject_start; i < in->reading->effects.count; i++)
        in->reading->effects.items[i].uses = value;
}

HANDLER(on_is_extra) { in->is_open |= !effect_is(last_effect(in), "extra_damage"); }

HANDLER(on_again) {
    Effect copy = *last_effect(in);
    copy.to = in->to;
    copy.only = in->only;
    *add_effect(in, copy.key, copy.value) = copy;
}

/* In "5 ongoing damage and is dazed until...", the ongoing damage keeps its save. */
HANDLER(on_until) {
    const char *until = or_phrase(in, value);
    Effects effects = in->reading->effects;
    in->is_open |= !effect_lasts(last_effect(in));
    for (int i = effects.count - 1; i >= in->subject_start; i--) {
        Effect *effect = &effects.items[i];
        bool keeps_save = effect_is(effect, "ongoing") && i < effects.count - 1;
        if (effect_lasts(effect) && !effect->until && !keeps_save) effect->until = until;
    }
}

/* The duration came first, and was noted as the verb. */
HANDLER(on_until_said) { on_until(in, key, in->verb); }

HANDLER(on_both) {
    Effects effects = in->reading->effects;
    for (int i = 0; i < effects.count; i++)
        if (effect_lasts(&effects.items[i]) && !effects.items[i].until)
            effects.items[i].until = last_effect(in)->until;
}

HANDLER(on_property) { add_property(in, key, *value ? value : take(&in->type), NULL); }
HANDLER(on_resisted) { add_property(in, "resist", *value ? value : take(&in->type), NULL); }
HANDLER(on_excepted) { add_property(in, "resist", take(&in->type), "none"); }

HANDLER(on_resist) {
    for (; in->resisted_start < in->reading->property_count; in->resisted_start++) {
        Property *property = &in->reading->properties[in->resisted_start];
        if (!property->value) property->value = value;
    }
}

HANDLER(on_fear_below) {
    add_property(in, "fear", arena_format(in->arena, "%ld", strtol(value, NULL, 10) - 1), NULL);
}

HANDLER(on_only) { in->reading->only = both(in->arena, in->reading->only, or_phrase(in, value)); }
HANDLER(on_targets) { in->reading->targets = value; }
HANDLER(on_times) { in->reading->times = value; }
HANDLER(on_pick) { in->reading->pick = value; }
HANDLER(on_limits) { in->reading->limits = value; }

HANDLER(on_argument) {
    if (in->stock.argument_count == MOST_ARGUMENTS)
        in->is_open = true;
    else
        in->stock.arguments[in->stock.argument_count++] = or_phrase(in, value);
}

HANDLER(on_stock) {
    in->stock.name = value;
    *ARENA_PUSH(in->arena, in->reading->stocks, in->reading->stock_count) = in->stock;
    in->stock = (Stock){0};
}

HANDLER(on_in_its_place) { last_effect(in)->in_its_place = true; }

HANDLER(on_streak) { in->reading->streak = value; }

HANDLER(on_charging) {
    in->reading->charges = true;
    on_when(in, key, WHEN_CHARGING);
}

/* "+2 for each other ally engaged with the target (max +4)" is +2 for a second creature and +2 for a third.
 */
HANDLER(on_per_ally) {
    Effects *effects = &in->reading->effects;
    int end = effects->count;
    long steps = *value ? steps_to(value, last_effect(in)->value) : MOST_STEPS;
    in->is_open |= steps < 1 || steps > MOST_STEPS;
    const char **guards = ARENA_NEW(in->arena, const char *, end - in->subject_start + 1);
    for (int i = in->subject_start; i < end; i++) guards[i - in->subject_start] = effects->items[i].when;
    for (int allies = 1; allies <= steps && !in->is_open; allies++) {
        const char *when =
            arena_format(in->arena, "target %s engaged %d+", in->kin ? in->kin : "enemies", allies + 1);
        for (int i = in->subject_start; i < end; i++) {
            Effect effect = effects->items[i];
            /* In a bonus to a defense, the target is the attacker, which is not what is meant. */
            in->is_open |= effect.stat && !word_is(effect.stat, "attack/damage/crit_range");
            in->is_open |= !same(effect.value, effects->items[end - 1].value);
            effect.when = both(in->arena, guards[i - in->subject_start], when);
            *(allies == 1 ? &effects->items[i] : ARENA_PUSH(in->arena, effects->items, effects->count)) =
                effect;
        }
    }
}

/* "As above, but save ends": the duration that follows is for the effects above. */
HANDLER(on_above_until) { add_effect(in, "above", ""); }

/* An exception that `resist` cannot make, as a guard. */
HANDLER(on_unresisted) {
    Property *property = in->reading->properties;
    in->is_open |= in->reading->property_count < 1;
    if (!in->is_open) property->when = both(in->arena, property->when, value);
}

HANDLER(on_resisted_while) {
    const char *when = take(&in->reading->terms.when);
    for (int i = 0; i < in->reading->property_count; i++) in->reading->properties[i].when = when;
}

static const struct {
    const char *keys;
    void (*handle)(Interpreter *in, const char *key, const char *value);
} HANDLERS[] = {
    {"amount", on_amount},
    {"type", on_type},
    {"verb", on_verb},
    {"topic", on_topic},
    {"word", on_word},
    {"word_verb", on_word_verb},
    {"scaled", on_scaled},
    {"against", on_against},
    {"lesser_first", on_lesser_first},
    {"stalls", on_stalls},
    {"in_place_of", on_in_place_of},
    {"of_this_target", on_of_this_target},
    {"die_shows", on_die_shows},
    {"only_me", on_only_me},
    {"meanwhile", on_meanwhile},
    {"word_it", on_word_it},
    {"is_me", on_is_me},
    {"when", on_when},
    {"own_state", on_own_state},
    {"when_type", on_when_type},
    {"using", on_using},
    {"not_kin", on_not_kin},
    {"kin", on_kin},
    {"among", on_among},
    {"stacks", on_stacks},
    {"while_engaged", on_while_engaged},
    {"apart", on_apart},
    {"clause", on_clause},
    {"henceforth", on_henceforth},
    {"throughout", on_throughout},
    {"lastly", on_lastly},
    {"alone", on_alone},
    {"event", on_event},
    {"turn_of", on_turn_of},
    {"uses", on_uses},
    {"action", on_action},
    {"to", on_to},
    {"to_it", on_to_it},
    {"aim", on_aim},
    {"modify", on_modify},
    {"replaces", on_replaces},
    {"engage_so", on_engage_so},
    {"not_resisting", on_not_resisting},
    {"same_again", on_same_again},
    {"crit_on", on_crit_on},
    {"next_attack", on_next_attack},
    {"whenever", on_whenever},
    {"test", on_test},
    {"otherwise", on_otherwise},
    {"saves", on_saves},
    {"saved", on_saved},
    {"follows_save", on_follows_save},
    {"on_natural", on_natural},
    {"against_me", on_against_me},
    {"subject_uses", on_subject_uses},
    {"is_extra", on_is_extra},
    {"again", on_again},
    {"until", on_until},
    {"both", on_both},
    {"until_said", on_until_said},
    {"resisted", on_resisted},
    {"excepted", on_excepted},
    {"resist", on_resist},
    {"fear_below", on_fear_below},
    {"only", on_only},
    {"resisted_while", on_resisted_while},
    {"streak", on_streak},
    {"charging", on_charging},
    {"per_ally", on_per_ally},
    {"above_until", on_above_until},
    {"unresisted", on_unresisted},
    {"targets", on_targets},
    {"times", on_times},
    {"pick", on_pick},
    {"limits", on_limits},
    {"argument", on_argument},
    {"stock", on_stock},
    {"in_its_place", on_in_its_place},
    {"damage/damage_instead/half/extra_damage/ongoing/condition/deal/take/heal/temp_hp/drain/pop_free/"
     "escalation/crit/"
     "attack/remove/save/kill/reroll/ready/regain/hunt/negate/defense/prevent/initiative/engage/flee/act",
     on_effect},
    {"immune/vulnerable_to/fear/escalator/strength/mook_hp", on_property},
};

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
    for (int i = 0; i < COUNT_OF(HANDLERS); i++) {
        if (!word_is(fact.key, HANDLERS[i].keys)) continue;
        HANDLERS[i].handle(in, fact.key, fact.value);
        return;
    }
    in->is_open = true;
}

bool reading_of(Arena *arena, Facts facts, const char *const *attack_keys, Reading *reading) {
    *reading = (Reading){0};
    Interpreter in = {arena, attack_keys, reading};
    for (int i = 0; i < facts.count; i++) handle(&in, facts.items[i]);
    return !in.is_open;
}
