/* One guard of a `when` or an `only`: a question about a creature, the battle, the attack or its roll. */
#include "sim/scenario/battle/phrases/phrases.h"

#include <string.h>

const char *const STATE_NAMES[] = {"staggered",
                                   "hurt",
                                   "standing",
                                   "dying",
                                   "fallen",
                                   "taking ongoing damage",
                                   "engaged",
                                   "free",
                                   "engaged with me",
                                   "engaged with ally",
                                   "grabbed by me",
                                   "grabbing",
                                   "engaged with target",
                                   "slower than me",
                                   "me",
                                   NULL};

/* In the order of Test from TEST_HP. */
const char *const QUANTITY_NAMES[] = {"hp",          "recoveries", "level",   "enemies engaged",
                                      "escalation",  "round",      "enemies", "allies",
                                      "allies down", "summons",    NULL};

static const char *const OUTCOME_NAMES[] = {"miss", "hit", "crit", NULL};

static const char *const OPENINGS[] = {"hit",
                                       "miss",
                                       "crit",
                                       "natural",
                                       "target",
                                       "attacker",
                                       "is",
                                       "hp",
                                       "health",
                                       "recoveries",
                                       "enemies engaged",
                                       "escalation",
                                       "round",
                                       "enemies",
                                       "allies",
                                       "allies down",
                                       "summons",
                                       "melee",
                                       "close",
                                       "ranged",
                                       "spell",
                                       "vs",
                                       "opportunity attack",
                                       "using",
                                       "lower die",
                                       "level",
                                       "limited attack",
                                       "beats",
                                       "mob",
                                       "my turn",
                                       "my side outnumbers",
                                       "chance",
                                       "save against",
                                       NULL};

static Guard *add_guard(GuardList *list, Test test, About about) {
    Guard *guard = &list->guards[list->count++];
    *guard = (Guard){.test = test, .about = about};
    list->result.asks_of_attack |= test_is_of_attack(test);
    return guard;
}

static bool add_amounts(GuardList *list, Test test, About about, int index) {
    Amounts amounts;
    if (!take_amounts(&list->phrase, &amounts)) return false;
    for (int i = 0; i < amounts.count; i++) {
        Guard *guard = add_guard(list, test, about);
        guard->index = index;
        guard->amount = amounts.items[i];
    }
    return true;
}

static Rolls rolls_of_outcome(int outcome) {
    return outcome == HIT ? ROLLS_THAT(HIT) | ROLLS_THAT(CRIT) : ROLLS_THAT(outcome);
}

/* `hit`, or `hit or miss`; none if no outcome comes next. */
static Rolls take_outcomes(Phrase *phrase) {
    Rolls rolls = 0;
    Phrase ahead = *phrase;
    do {
        int outcome = accept_any(&ahead, OUTCOME_NAMES);
        if (outcome < 0) break;
        rolls |= rolls_of_outcome(outcome);
        *phrase = ahead;
    } while (accept(&ahead, "or"));
    return rolls;
}

static bool accept_score(GuardList *list) {
    Phrase ahead = list->phrase;
    int score = accept(&ahead, "above") ? accept_any(&ahead, ABILITY_SCORE_NAMES) : -1;
    if (score < 0) return false;
    list->phrase = ahead;
    add_guard(list, TEST_ABOVE_SCORE, ABOUT_DEFAULT)->index = score;
    return list->result.asks_of_roll = true;
}

static bool take_natural(GuardList *list) {
    if (accept_score(list)) return true;
    Amounts amounts;
    if (!take_amounts(&list->phrase, &amounts)) return false;
    Rolls rolls = 0;
    for (int natural = 1; natural <= 20; natural++)
        rolls |= amounts_hold(&amounts, natural) ? ROLLS_OF(natural) : 0;
    for (int i = 0; i < amounts.count; i++) {
        Amount amount = amounts.items[i];
        list->result.names_a_one |= amount.parity == ANY_PARITY && amount_holds(amount, 1);
        if (amount.low > 20 || amount.high < 1)
            return refuse(&list->phrase, "names a roll that is not on a d20");
    }
    Rolls outcomes = take_outcomes(&list->phrase);
    add_guard(list, TEST_ROLL, ABOUT_DEFAULT)->bits = outcomes ? rolls & outcomes : rolls;
    return true;
}

static bool begins_a_guard(Phrase ahead) {
    if (accept_any(&ahead, DAMAGE_TYPE_NAMES) >= 0 && accept(&ahead, "damage")) return true;
    if (accept_counter(&ahead) >= 0) return !at_joint(&ahead);
    return accept_any(&ahead, OPENINGS) >= 0 || accept(&ahead, "not");
}

static bool another_state_follows(Phrase *phrase) {
    Phrase ahead = *phrase;
    if (!accept(&ahead, "or") || begins_a_guard(ahead)) return false;
    *phrase = ahead;
    return true;
}

/* 0, which is any type, unless it is such as `taking ongoing fire damage`. */
static int ongoing_type_named(Arena *arena, const char *name) {
    for (int type = UNTYPED + 1; type < DAMAGE_TYPE_COUNT; type++)
        if (names_match(name, arena_format(arena, "taking ongoing %s damage", DAMAGE_TYPE_NAMES[type])))
            return type;
    return 0;
}

/* What follows `is`. The labels among them share one guard. */
static Sense take_states(GuardList *list, About about) {
    Phrase *phrase = &list->phrase;
    Sense sense = accept(phrase, "not") ? NONE_OF_THEM : ANY_OF_THEM;
    Guard *labels = NULL;
    do {
        const char *name = take_name(phrase);
        int state = name_find(STATE_NAMES, name);
        if (!*name) {
            expected(phrase, NULL, "a condition, a status, a tag, or a state such as staggered");
            return UNREADABLE;
        }
        if (state >= 0) {
            add_guard(list, (Test)(TEST_STAGGERED + state), about);
            continue;
        }
        int type = strlen(name) > strlen("taking ongoing damage")
                       ? ongoing_type_named(phrase->owner->build->arena, name)
                       : 0;
        if (type) {
            add_guard(list, TEST_TAKING_ONGOING, about)->index = type;
            continue;
        }
        if (!labels) labels = add_guard(list, TEST_LABEL, about);
        label_test(phrase->owner, name, phrase->node->place, &labels->bits);
    } while (another_state_follows(phrase));
    return sense;
}

static bool take_share(Phrase *phrase, Share *share) {
    if (at_joint(phrase)) return expected(phrase, NULL, "a share such as 50%");
    phrase->failed |=
        !share_parse(take_word(phrase), phrase->node->place, share, phrase->owner->build->problems);
    return !phrase->failed;
}

/* The test for `or more` comes next after `at_most`. */
static bool take_portion(GuardList *list, Test at_most, About about) {
    Share share = {0, 1};
    if (!take_share(&list->phrase, &share)) return false;
    int direction = accept_any(&list->phrase, WORDS("or less", "or more"));
    if (direction < 0) return expected(&list->phrase, NULL, "`or less` or `or more`");
    add_guard(list, (Test)((int)at_most + direction), about)->share = share;
    return true;
}

static bool take_using(GuardList *list) {
    Phrase *phrase = &list->phrase;
    const Node *attacks = phrase->owner->attacks.nodes;
    int index = accept_key(phrase, attacks);
    if (index >= 0) {
        add_guard(list, TEST_USING, ABOUT_DEFAULT)->bits =
            key_with_text(0, attacks->children[index]->folded_key);
        return true;
    }
    Arena *arena = phrase->owner->build->arena;
    return expected(phrase, NULL,
                    attacks ? names_listed(arena, node_keys(arena, attacks), attacks->count)
                            : "one of its attacks");
}

static bool report_unreadable(Phrase *phrase) {
    static const char *const SLIPS[] = {"hit",
                                        "miss",
                                        "crit",
                                        "natural",
                                        "target",
                                        "attacker",
                                        "health",
                                        "recoveries",
                                        "enemies engaged",
                                        "escalation",
                                        "round",
                                        "enemies",
                                        "allies",
                                        "summons",
                                        "melee",
                                        "close",
                                        "ranged",
                                        "spell",
                                        "opportunity attack",
                                        "my turn",
                                        "chance",
                                        "hits",
                                        "misses",
                                        "attacks",
                                        "drops target",
                                        "takes damage",
                                        "becomes staggered",
                                        "goes down",
                                        "engages",
                                        "disengages",
                                        "starts turn",
                                        "ends turn",
                                        "rallies",
                                        "makes save",
                                        "fails save",
                                        "battle starts",
                                        "round starts",
                                        NULL};
    return expected(
        phrase, SLIPS,
        "a roll (hit, miss, crit, natural even, natural 16+, natural above con); "
        "an event, perhaps after ally, enemy or engaged enemy (attacks, hits, misses, is attacked, is hit, "
        "is missed, would be attacked, drops target, "
        "would take damage, takes damage, becomes staggered, goes down, engages, disengages, fails "
        "disengage, starts turn, ends "
        "turn, rallies, uses recovery, "
        "makes save, fails save, battle starts, round starts, escalation rises); "
        "a guard, perhaps after target or attacker (is X, hp N, health 50% or less, recoveries N, enemies "
        "engaged N, TAG engaged N, level N, mob 50% or less, resists fire, has acted, passes save, foremost "
        "TAG); "
        "or escalation N, round N, enemies N, allies N, allies down N, summons N, a counter and N, melee, "
        "close, ranged, "
        "spell, vs ac, fire damage, opportunity attack, limited attack, basic attack, beats pd, using "
        "ATTACK, lower die N, "
        "targets N, first target, my turn, my side outnumbers, save against X, chance 25% or chance "
        "escalation in 8");
}

static bool take_attack_guard(GuardList *list) {
    Phrase *phrase = &list->phrase;
    Phrase ahead = *phrase;
    int index = accept_any(&ahead, DAMAGE_TYPE_NAMES);
    Test test = TEST_DAMAGE_TYPE;
    if (index >= 0 && accept(&ahead, "damage")) {
        *phrase = ahead;
    } else if (accept(phrase, "limited attack")) {
        test = TEST_LIMITED;
    } else if (accept(phrase, "basic attack")) {
        test = TEST_BASIC;
    } else if ((index = accept_any(phrase, WORDS("vs", "beats"))) >= 0) {
        test = index ? TEST_BEATS : TEST_VS;
        list->result.asks_of_roll |= test == TEST_BEATS;
        index = accept_any(phrase, DEFENSE_NAMES);
        if (index < 0) return expected(phrase, NULL, "ac, pd or md");
    } else if (accept(phrase, "opportunity attack")) {
        test = TEST_OPPORTUNITY;
    } else {
        test = TEST_RANGE;
        index = accept_any(phrase, RANGE_NAMES);
        if (index < 0) return report_unreadable(phrase);
    }
    add_guard(list, test, ABOUT_DEFAULT)->index = index;
    return true;
}

static bool take_chance(GuardList *list) {
    Phrase *phrase = &list->phrase;
    list->result.asks_chance = true;
    if (!accept(phrase, "escalation in"))
        return take_share(phrase, &add_guard(list, TEST_CHANCE, ABOUT_DEFAULT)->share);
    Guard *guard = add_guard(list, TEST_CHANCE_BY_ESCALATION, ABOUT_DEFAULT);
    if (at_joint(phrase)) return expected(phrase, NULL, "the sides of a die");
    return take_integer(phrase, take_word(phrase), &guard->index) &&
           (guard->index >= 1 || refuse(phrase, "needs a die with at least 1 side"));
}

static bool take_saved_against(GuardList *list) {
    Phrase *phrase = &list->phrase;
    list->result.asks_of_save = true;
    if (accept(phrase, "my ongoing damage")) return add_guard(list, TEST_SAVE_AGAINST_ONGOING, ABOUT_DEFAULT);
    if (at_joint(phrase)) return expected(phrase, NULL, "a condition, a status or `my ongoing damage`");
    label_test(phrase->owner, take_name(phrase), phrase->node->place,
               &add_guard(list, TEST_SAVE_AGAINST, ABOUT_DEFAULT)->bits);
    return true;
}

static bool take_impersonal_guard(GuardList *list) {
    Phrase *phrase = &list->phrase;
    if (accept(phrase, "natural")) return take_natural(list);
    if (accept(phrase, "using")) return take_using(list);
    if (accept(phrase, "my turn")) return add_guard(list, TEST_MY_TURN, ABOUT_DEFAULT);
    if (accept(phrase, "my side outnumbers")) return add_guard(list, TEST_OUTNUMBERS, ABOUT_DEFAULT);
    if (accept(phrase, "lower die")) {
        list->result.asks_of_roll = true;
        return add_amounts(list, TEST_LOWER_DIE, ABOUT_DEFAULT, 0);
    }
    if (accept(phrase, "targets")) return add_amounts(list, TEST_TARGETS, ABOUT_DEFAULT, 0);
    if (accept(phrase, "first target")) return add_guard(list, TEST_FIRST_TARGET, ABOUT_DEFAULT);
    if (accept(phrase, "chance")) return take_chance(list);
    if (accept(phrase, "save against")) return take_saved_against(list);
    Rolls outcomes = take_outcomes(phrase);
    if (!outcomes) return take_attack_guard(list);
    add_guard(list, TEST_ROLL, ABOUT_DEFAULT)->bits = outcomes;
    return true;
}

/* `gnoll engaged 2+` */
static bool names_kin(Phrase ahead) {
    if (at_joint(&ahead)) return false;
    take_word(&ahead);
    return accept(&ahead, "engaged") && !at_joint(&ahead);
}

static bool take_kin(GuardList *list, About about) {
    Phrase *phrase = &list->phrase;
    const char *kin = take_word(phrase);
    accept(phrase, "engaged");
    int first = list->count;
    if (!add_amounts(list, TEST_KIN_ENGAGED, about, 0)) return false;
    for (int i = first; i < list->count; i++)
        label_test(phrase->owner, kin, phrase->node->place, &list->guards[i].kin);
    return true;
}

static bool take_resisted(GuardList *list, About about) {
    int type = accept_any(&list->phrase, DAMAGE_TYPE_NAMES);
    if (type < 0) return expected(&list->phrase, DAMAGE_TYPE_NAMES, "a damage type");
    add_guard(list, TEST_RESISTS, about)->index = type;
    return true;
}

static bool take_foremost(GuardList *list, About about) {
    Phrase *phrase = &list->phrase;
    if (at_joint(phrase)) return expected(phrase, NULL, "a tag");
    label_test(phrase->owner, take_name(phrase), phrase->node->place,
               &add_guard(list, TEST_FOREMOST, about)->kin);
    return true;
}

static bool accept_save(GuardList *list, About about) {
    static const int NEEDED[] = {EASY_SAVE, NORMAL_SAVE, HARD_SAVE};
    int save = accept_any(&list->phrase, WORDS("passes easy save", "passes save", "passes hard save"));
    if (save < 0) return false;
    add_guard(list, TEST_PASSES_SAVE, about)->index = NEEDED[save];
    return list->result.asks_chance = true;
}

static bool take_measure(GuardList *list, About about) {
    Phrase *phrase = &list->phrase;
    if (accept_save(list, about)) return true;
    if (!names_kin(*phrase) && accept(phrase, "foremost")) return take_foremost(list, about);
    if (accept(phrase, "has acted")) return add_guard(list, TEST_HAS_ACTED, about);
    if (!names_kin(*phrase) && accept(phrase, "resists")) return take_resisted(list, about);
    if (accept(phrase, "health")) return take_portion(list, TEST_HEALTH_AT_MOST, about);
    if (accept(phrase, "mob")) return take_portion(list, TEST_MOB_AT_MOST, about);
    Phrase ahead = *phrase;
    int quantity = accept_any(&ahead, QUANTITY_NAMES);
    if (quantity < 0 && names_kin(*phrase)) return take_kin(list, about);
    Test test = (Test)(TEST_HP + quantity);
    if (about != ABOUT_DEFAULT && (quantity < 0 || !test_is_of_creature(test)))
        return expected(
            phrase, WORDS("is", "hp", "health", "recoveries", "enemies engaged"),
            "is X, hp N, health 50% or less, recoveries N, level N, enemies engaged N, TAG engaged N, "
            "foremost TAG, resists fire, has acted or passes save");
    if (quantity < 0) return take_impersonal_guard(list);
    *phrase = ahead;
    if (test == TEST_SUMMONS) phrase->owner->kind->has_resources = true;
    return add_amounts(list, test, about, 0);
}

/* Adds one guard for each alternative, as in `round 1 or 3`. */
Sense take_guard(GuardList *list) {
    Phrase *phrase = &list->phrase;
    int counter = accept_counter(phrase);
    if (counter >= 0)
        return add_amounts(list, TEST_COUNTER, ABOUT_DEFAULT, counter) ? ANY_OF_THEM : UNREADABLE;
    About about = (About)(ABOUT_TARGET + accept_any(phrase, WORDS("target", "attacker")));
    list->result.asks_of_other |= about != ABOUT_DEFAULT;
    if (accept(phrase, "is")) return take_states(list, about);
    return take_measure(list, about) ? ANY_OF_THEM : UNREADABLE;
}
