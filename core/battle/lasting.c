/* Effects that stay on a creature: how they are applied, replace one another, and run out. */
#include "core/battle/rules.h"

#include <stdio.h>

static int rank_of(Until until) {
    static const int RANKS[] = {[UNTIL_EASY_SAVE] = 1,
                                [UNTIL_SAVE] = 2,
                                [UNTIL_HARD_SAVE] = 3,
                                [UNTIL_BATTLE_ENDS] = 4,
                                [UNTIL_USED] = 0};
    return RANKS[until];
}

static bool is_timed_by_holder(Until until) {
    return until == UNTIL_ITS_TURN_ENDS || until == UNTIL_ITS_TURN_STARTS;
}
static bool is_timed_by_source(Until until) {
    return until == UNTIL_MY_TURN_ENDS || until == UNTIL_MY_TURN_STARTS;
}

static bool is_timed_by(const Active *active, const Creature *holder, const Creature *clock) {
    bool by_holder = is_timed_by_holder(active->until) & (holder == clock);
    bool by_source = is_timed_by_source(active->until) & (active->source == clock->slot);
    return by_holder | by_source;
}

static bool is_immune(const Creature *holder, const Lasting *what) {
    if (what->kind == LASTING_ONGOING) return holder->kind->immunities & IMMUNE_TO_ONGOING;
    return holder->kind->immune_conditions & what->condition;
}

/* What a stunt leaves is held once for each stunter; anything else, once. */
static Active *already_held(Fight *f, const Creature *holder, const Lasting *what, const Creature *source) {
    uint64_t mark = set_of((int)(what->identity % SET_CAPACITY));
    uint64_t marks = f->has_held[holder->slot] & -(uint64_t)(holder->active_count > 0);
    f->has_held[holder->slot] = marks | mark;
    if (USUALLY(!(marks & mark))) return NULL;
    for (int i = 0; i < holder->active_count; i++) {
        Active *active = &f->active[holder->slot][i];
        if (active->what->identity == what->identity &&
            (what->kind < LASTING_AIM || active->source == source->slot))
            return active;
    }
    return NULL;
}

static void tell_applied(Fight *f, const Creature *holder, const Active *active) {
    static const char *const ENDS[] = {[UNTIL_SAVE] = "save ends",
                                       [UNTIL_EASY_SAVE] = "easy save ends",
                                       [UNTIL_HARD_SAVE] = "hard save ends",
                                       [UNTIL_USED] = "until used",
                                       [UNTIL_BATTLE_ENDS] = "until the end of the battle"};
    const Lasting *what = active->what;
    Until until = active->until;
    const char *source = name_of(f, in_slot(f, active->source));
    char amount[32] = "";
    char ends[MAX_NAME_BYTES + 64];
    if (what->kind == LASTING_ONGOING) (void)snprintf(amount, sizeof amount, "%d a turn, ", active->amount);
    if (what->most_stacks && active->amount > 1)
        (void)snprintf(amount, sizeof amount, "%d times over, ", active->amount);
    if (is_timed_by_holder(until) || is_timed_by_source(until))
        (void)snprintf(ends, sizeof ends, "until the %s of %s's next turn",
                       until == UNTIL_ITS_TURN_ENDS || until == UNTIL_MY_TURN_ENDS ? "end" : "start",
                       is_timed_by_holder(until) ? name_of(f, holder) : source);
    else if (lasting_grips(what) && until == UNTIL_BATTLE_ENDS)
        (void)snprintf(ends, sizeof ends, "while engaged with %s", source);
    else
        (void)snprintf(ends, sizeof ends, "%s", ENDS[until]);
    NOTE(f, "%s is %s (%s%s)", name_of(f, holder), what->name, amount, ends);
}

/* Returns the new effect; NULL if the holder is immune, or keeps a longer one. */
Active *apply_lasting(Fight *f, Creature *holder, const Lasting *what, Until until, Creature *source,
                      int32_t amount) {
    if (is_dead(f, holder) || (holder->kind->mook && !is_standing(f, holder))) return NULL;
    if (is_immune(holder, what)) {
        NOTE(f, "%s is immune: it is not %s", name_of(f, holder), what->name);
        return NULL;
    }
    Active *active = already_held(f, holder, what, source);
    if (active && (rank_of(until) < rank_of(active->until) || what->condition == CONDITION(LAST_GASP))) {
        NOTE(f, "%s is already %s", name_of(f, holder), what->name);
        return NULL;
    }
    bool replaces = active;
    if (what->most_stacks) amount = min_of(replaces ? active->amount + 1 : 1, what->most_stacks);
    if (replaces) {
        amount = max_of(amount, active->amount);
    } else if (holder->active_count < MAX_ACTIVE) {
        active = &f->active[holder->slot][holder->active_count++];
    } else {
        stop_on_fault(f, source, what->name, "passes the limit of 255 effects on one creature");
        return NULL;
    }
    *active = (Active){.what = what, .amount = amount, .source = source->slot, .until = (uint8_t)until};
    if (is_timed_by_holder(until) || is_timed_by_source(until)) {
        Creature *clock = is_timed_by_holder(until) ? holder : source;
        clock->times |= holder->bit;
        f->field.busy |= clock->bit;
        f->now.in_order |= set_of(clock->place);
    }
    if (what->traits.count) field_listen(&f->field, holder, what->traits);
    if (replaces)
        refresh_stats(f, holder);
    else
        take_in(f, holder, active);
    if (OBSERVED) tell_applied(f, holder, active);
    return active;
}

void apply_condition(Fight *f, Creature *holder, Condition condition, Until until, Creature *source) {
    apply_lasting(f, holder, &CONDITION_LASTINGS[condition], until, source, 0);
}

void end_active(Fight *f, Creature *holder, int index) {
    Active *active = &f->active[holder->slot][index];
    NOTE(f, "%s is no longer %s", name_of(f, holder), active->what->name);
    holder->active_count--;
    for (int i = index; i < holder->active_count; i++, active++) active[0] = active[1];
    refresh_stats(f, holder);
}

void remove_lasting(Fight *f, Creature *holder, Labels labels, bool ongoing) {
    for (int i = 0; i < holder->active_count; i++) {
        const Lasting *what = f->active[holder->slot][i].what;
        if (what->label & labels || (ongoing && what->kind == LASTING_ONGOING)) end_active(f, holder, i--);
    }
}

const Active *find_condition(const Fight *f, const Creature *holder, Condition condition) {
    for (int i = 0; i < holder->active_count; i++)
        if (f->active[holder->slot][i].what->condition == CONDITION(condition))
            return &f->active[holder->slot][i];
    return NULL;
}

bool holds_kind(const Fight *f, const Creature *holder, LastingKind kind) {
    for (int i = 0; i < holder->active_count; i++)
        if (f->active[holder->slot][i].what->kind == kind) return true;
    return false;
}

/* A grab or a hold ends with its engagement. */
void release_grips(Fight *f) {
    EACH_CREATURE(f, holder, f->field.gripped) {
        Set engaged = is_standing(f, holder) ? engaged_with(f, holder) : 0;
        for (int i = 0; i < holder->active_count; i++) {
            const Active *active = &f->active[holder->slot][i];
            if (lasting_grips(active->what) && !set_has(engaged, active->source)) end_active(f, holder, i--);
        }
    }
}

/* Marking at the start of the turn is what keeps "next" from meaning the turn under way. */
void start_clock(Fight *f, Creature *clock) {
    EACH_CREATURE(f, holder, clock->times) {
        for (int i = 0; i < holder->active_count; i++) {
            Active *active = &f->active[holder->slot][i];
            if (!is_timed_by(active, holder, clock)) continue;
            active->ends_this_turn = true;
            if (active->until == UNTIL_ITS_TURN_STARTS || active->until == UNTIL_MY_TURN_STARTS)
                end_active(f, holder, i--);
        }
    }
}

void stop_clock(Fight *f, Creature *clock) {
    Set still_timed = 0;
    EACH_CREATURE(f, holder, clock->times) {
        for (int i = 0; i < holder->active_count; i++) {
            const Active *active = &f->active[holder->slot][i];
            if (!is_timed_by(active, holder, clock)) continue;
            if (active->ends_this_turn)
                end_active(f, holder, i--);
            else
                still_timed |= holder->bit;
        }
    }
    clock->times = still_timed;
}
