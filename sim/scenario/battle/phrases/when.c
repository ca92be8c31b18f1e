/* A whole `when` or `only`: clauses joined by `and`, of which one may be an event. */
#include "sim/scenario/battle/phrases/phrases.h"

#include <string.h>

enum { LONGEST_PHRASE = 1000 };

#define ANY_HIT (ROLLS_THAT(HIT) | ROLLS_THAT(CRIT))

static const struct {
    const char *name;
    Event event;
    Rolls rolls;
} EVENTS[] = {
    {"attacks", EVENT_ATTACKS, ALL_ROLLS},
    {"hits", EVENT_ATTACKS, ANY_HIT},
    {"misses", EVENT_ATTACKS, ROLLS_THAT(MISS)},
    {"is attacked", EVENT_IS_ATTACKED, ALL_ROLLS},
    {"is hit", EVENT_IS_ATTACKED, ANY_HIT},
    {"is missed", EVENT_IS_ATTACKED, ROLLS_THAT(MISS)},
    {"would be attacked", EVENT_WOULD_BE_ATTACKED, ALL_ROLLS},
    {"takes damage", EVENT_TAKES_DAMAGE, ALL_ROLLS},
    {"would take damage", EVENT_WOULD_TAKE_DAMAGE, ALL_ROLLS},
    {"becomes staggered", EVENT_BECOMES_STAGGERED, ALL_ROLLS},
    {"goes down", EVENT_GOES_DOWN, ALL_ROLLS},
    {"drops target", EVENT_DROPS_TARGET, ALL_ROLLS},
    {"makes save", EVENT_MAKES_SAVE, ALL_ROLLS},
    {"fails save", EVENT_FAILS_SAVE, ALL_ROLLS},
    {"engages", EVENT_ENGAGES, ALL_ROLLS},
    {"disengages", EVENT_DISENGAGES, ALL_ROLLS},
    {"fails disengage", EVENT_FAILS_DISENGAGE, ALL_ROLLS},
    {"starts turn", EVENT_STARTS_TURN, ALL_ROLLS},
    {"ends turn", EVENT_ENDS_TURN, ALL_ROLLS},
    {"rallies", EVENT_RALLIES, ALL_ROLLS},
    {"uses recovery", EVENT_USES_RECOVERY, ALL_ROLLS},
    {"battle starts", EVENT_BATTLE_STARTS, ALL_ROLLS},
    {"round starts", EVENT_ROUND_STARTS, ALL_ROLLS},
    {"escalation rises", EVENT_ESCALATION_RISES, ALL_ROLLS},
};

static int accept_event(Phrase *phrase) {
    for (int i = 0; i < COUNT_OF(EVENTS); i++)
        if (accept(phrase, EVENTS[i].name)) return i;
    return -1;
}

static void report_missing_event(Phrase *phrase) {
    const char *names[COUNT_OF(EVENTS) + 1] = {0};
    int count = 0;
    for (; EVENTS[count].event < EVENT_BATTLE_STARTS; count++) names[count] = EVENTS[count].name;
    expected(phrase, names, names_listed(phrase->owner->build->arena, names, count));
}

/* Returns whether the clause was meant as an event. */
static bool take_event(GuardList *list) {
    Phrase ahead = list->phrase;
    Relation relation = (Relation)(OF_ALLY + accept_any(&ahead, WORDS("ally", "enemy", "engaged enemy")));
    int index = accept_event(&ahead);
    if (index < 0 && relation == OF_ME) return false;
    list->phrase = ahead;
    if (index < 0)
        report_missing_event(&list->phrase);
    else if (list->result.event != NO_EVENT || accept(&ahead, "or"))
        refuse(&list->phrase, "may name only one event, with no `or`; write a record for each");
    else if (EVENTS[index].event >= EVENT_BATTLE_STARTS && relation != OF_ME)
        refuse(&list->phrase, "gives a subject to an event that has none");
    if (list->phrase.failed) return true;
    list->result.event = EVENTS[index].event;
    list->result.relation = relation;
    list->result.rolls &= EVENTS[index].rolls;
    return true;
}

/* The engine knows only an `and` of `or`s, so a negated clause becomes an `and` of its negated guards. */
static void join_clause(GuardList *list, int first, bool negated) {
    for (int i = first; i < list->count; i++) {
        list->guards[i].negated ^= negated;
        list->guards[i].or_next = !negated && i + 1 < list->count;
        list->result.asks_of_roll |= list->guards[i].test == TEST_ROLL;
    }
}

static void take_clause(GuardList *list) {
    Phrase *phrase = &list->phrase;
    bool negated = accept(phrase, "not");
    if (take_event(list)) {
        if (negated) refuse(phrase, "negates an event; `not` is for rolls and guards");
        return;
    }
    int first = list->count;
    do {
        int start = list->count;
        Sense sense = take_guard(list);
        if (sense == UNREADABLE) return;
        if (sense == ANY_OF_THEM) continue;
        Phrase ahead = *phrase;
        if (list->count == start + 1)
            list->guards[start].negated = true;
        else if (start == first && !accept(&ahead, "or"))
            negated = !negated;
        else
            refuse(phrase, "mixes `is not X or Y` with another `or`; write a record for each");
    } while (!phrase->failed && accept(phrase, "or"));
    join_clause(list, first, negated);
}

/* A clause about nothing but the roll becomes part of the mask, which is tested without reading the record.
 * Its guards stay for an event such as `goes down`, which may have no roll at all. */
static void fold_rolls(GuardList *list) {
    Conditional *result = &list->result;
    if (result->event != NO_EVENT && !event_has_roll(result->event)) return;
    Guard *guards = list->guards;
    for (int first = 0, end = 0; first < list->count; first = end) {
        Rolls rolls = 0;
        bool only_rolls = true;
        bool holds_without = false;
        do {
            only_rolls &= guards[end].test == TEST_ROLL;
            holds_without |= guards[end].negated;
            rolls |= guards[end].negated ? ~guards[end].bits : guards[end].bits;
        } while (guards[end++].or_next);
        if (!only_rolls) continue;
        result->rolls &= rolls;
        result->needs_a_roll |= !holds_without;
        /* Labels are still to be written into the other guards, so none of them may move. */
        if (first == result->guards.items - guards) {
            result->guards.items += end - first;
            result->guards.count -= end - first;
        }
    }
}

Conditional parse_conditional(Owner *owner, const Node *node) {
    const Conditional nothing = {.event = NO_EVENT, .rolls = ALL_ROLLS};
    if (!node) return nothing;
    GuardList list = {.phrase = phrase_open(owner, node), .result = nothing};
    size_t length = strlen(node->text);
    if (length > LONGEST_PHRASE) {
        refuse(&list.phrase, "is too long; the limit is 1000 characters");
        return nothing;
    }
    /* A guard and its joint take five characters at the least: `1 or `. */
    list.guards = ARENA_NEW(owner->build->arena, Guard, length / 4 + 1);
    do take_clause(&list);
    while (!list.phrase.failed && accept(&list.phrase, "and"));
    if (!phrase_close(&list.phrase, "`and` or `or`")) return nothing;
    list.result.guards = (Guards){list.guards, list.count};
    fold_rolls(&list);
    if (!list.result.rolls) refuse(&list.phrase, "asks for a roll that cannot be");
    return list.result;
}
