#include "sim/import/translate/memory.h"

#include "sim/base/names.h"
#include "sim/import/translate/states.h"

static const char MARK[] = "struck";

/* Takes keys and values in turn, then NULL. */
static Node *map_of(Arena *arena, const char *const *pairs) {
    Node *map = node_map(arena);
    for (; *pairs; pairs += 2) node_put_text(arena, map, pairs[0], pairs[1]);
    return map;
}
#define MAP(...) map_of(draft->arena, (const char *const[]){__VA_ARGS__, NULL})

static void add_trait(const Draft *draft, const char *name, const Node *record) {
    draft_put_record(draft, draft->traits, name, record, false);
}

void remember_charge(Draft *draft) {
    if (!put_once(draft, draft->counters, "charging", MAP("max", "1", "resets", "turn"))) return;
    Node *record = MAP("when", "engages");
    node_put(draft->arena, record, "set", MAP("charging", "1"));
    add_trait(draft, "closes in", record);
}

static const char *streak_counter(const Draft *draft, const Attack *attack, const Reading *label) {
    return name_fold(draft->arena, arena_format(draft->arena, "%s %s", attack->key,
                                                same(label->streak, "hit") ? "landed" : "missed"));
}

/* Triggers are all read before any takes effect, so the last swing finds the counter one short. */
const char *streak_when(const Draft *draft, const Attack *attack, const Reading *label) {
    long swings = 0;
    if (!is_whole(attack->times, &swings) || (label->times && !same(label->times, attack->times)))
        return NULL;
    if (label->same_target && label->terms.uses)
        return arena_format(draft->arena, "hit and my turn and target is %s", MARK);
    if (label->same_target && swings != 2) return NULL;
    const char *when = arena_format(draft->arena, "%s and my turn and %s %ld", label->streak,
                                    streak_counter(draft, attack, label), swings - 1);
    return label->same_target ? arena_format(draft->arena, "%s and target is %s", when, MARK) : when;
}

void remember_streak(Draft *draft, Attack *attack, const Reading *label) {
    Arena *arena = draft->arena;
    const char *counter = streak_counter(draft, attack, label);
    if (put_once(draft, draft->counters, counter, MAP("max", attack->times, "resets", "turn"))) {
        Node *record = MAP("when", label->streak);
        node_put(arena, record, "add", MAP(counter, "1"));
        node_append(arena, attack->triggers, record);
    }
    if (!label->same_target) return;
    node_append(
        arena, attack->triggers,
        MAP("when", "hit and my turn", "to", "target", "condition", MARK, "until", "end of my next turn"));
    if (add_mark(draft, MARK, "Hit once already this turn."))
        add_trait(draft, "starts afresh", MAP("when", "ends turn", "to", "all enemies", "remove", MARK));
}

static const char *times_counter(const Draft *draft, const Attack *attack, const char *when) {
    return key_of(draft->arena, arena_format(draft->arena, "rolls of %s %s", attack->key, when), '_',
                  "times");
}

const char *second_time_when(const Draft *draft, const Attack *attack, const char *when) {
    return arena_format(draft->arena, "%s and my turn and %s 1", when, times_counter(draft, attack, when));
}

/* It counts before any other trigger takes effect, since one may grant an attack that has to see it. */
void remember_times(Draft *draft, Attack *attack, const char *when) {
    Arena *arena = draft->arena;
    const char *counter = times_counter(draft, attack, when);
    if (!put_once(draft, draft->counters, counter, MAP("max", "2", "resets", "turn"))) return;
    Node *record = MAP("when", when);
    node_put(arena, record, "add", MAP(counter, "1"));
    Node *triggers = node_list(arena);
    node_append(arena, triggers, record);
    EACH_CHILD(trigger, attack->triggers) node_append(arena, triggers, trigger);
    attack->triggers = triggers;
}

const char *attack_counter(Arena *arena, const Attack *attack) {
    return name_fold(arena, arena_format(arena, "%s ready", attack->key));
}

const char *prey_mark(Arena *arena, const Attack *attack) {
    return arena_format(arena, "open to %s", attack->key);
}

void remember_prey(Draft *draft, Attack *attack) {
    const char *mark = prey_mark(draft->arena, attack);
    if (add_mark(draft, mark, "The attack may be made against it next turn."))
        attack->only = both(draft->arena, attack->only,
                            arena_format(draft->arena, "is %s and is engaged with me", mark));
}

/* An attack that is also granted outright stays as it is, and a copy of it waits for the next turn. */
static Attack *copy_for_its_turn(Draft *draft, int index) {
    Attack copy = draft->attacks[index];
    copy.key = arena_format(draft->arena, "readied %s", copy.key);
    copy.is_granted = copy.is_lent = false;
    Attack *added = ARENA_PUSH(draft->arena, draft->attacks, draft->attack_count);
    *added = copy;
    return added;
}

static void spend_counter(Draft *draft, int index) {
    Attack *attack = &draft->attacks[index];
    const char *counter = attack_counter(draft->arena, attack);
    const char *spends = arena_format(draft->arena, "spend 1 %s", counter);
    Node *bounds = attack->is_regained ? MAP("start", "1") : node_map(draft->arena);
    if (!attack->gains_uses) node_put_text(draft->arena, bounds, "max", "1");
    put_once(draft, draft->counters, counter, bounds);
    if (attack->is_regained && same(attack->terms.uses, "1 per battle")) {
        attack->terms.uses = spends;
    } else if (!attack->is_regained && !attack->terms.event) {
        if (attack->is_granted) attack = copy_for_its_turn(draft, index);
        attack->terms.uses = both(draft->arena, attack->terms.uses, spends);
        attack->is_triggered = false;
    } else {
        draft_leave(draft, attack->printed.name,
                    attack->is_regained ? "regaining its use" : "its use on the next turn");
    }
}

void remember_uses(Draft *draft) {
    for (int i = 0, printed = draft->attack_count; i < printed; i++)
        if (draft->attacks[i].is_readied || draft->attacks[i].is_regained) spend_counter(draft, i);
}

const char *lent_key(Arena *arena, const Attack *attack) {
    return arena_format(arena, "free %s", attack->key);
}

Effect priming(const Draft *draft, Effects before, Effect effect) {
    Effect *carried = ARENA_NEW(draft->arena, Effect, 1);
    *carried = effect;
    const char *name = name_fold(draft->arena, name_among(draft->arena, "primed", before));
    return (Effect){"set", "1", key_apart(draft->arena, draft->counters, name, '_'), .to = "self",
                    .carries = carried};
}

void remember_priming(Draft *draft, const Effect *setting) {
    Arena *arena = draft->arena;
    Effect carried = *setting->carries;
    put_once(draft, draft->counters, setting->stat, MAP("max", "1"));
    Node *record = MAP("when", arena_format(arena, "%s and %s 1", carried.next_attack, setting->stat));
    node_put(arena, record, "set", MAP(setting->stat, "0"));
    node_put(arena, record, "all_of", records_of(arena, NULL, (Effects){&carried, 1}, NULL));
    add_trait(draft, "next attack", record);
}
