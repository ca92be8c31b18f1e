/* Saves, and the ongoing damage that comes before them. */
#include "core/battle/rules.h"

enum { FATAL_GASPS = 4 };

/* Returns the natural roll if it succeeds, else 0. */
int roll_save(Fight *f, Creature *c, const char *purpose, int modifier, int needed) {
    modifier += stat_for_roll(f, c, STAT_SAVES, NULL);
    int natural = roll_d20(f, by(c), purpose);
    bool succeeds = natural + modifier >= needed;
    const char *result = succeeds ? "a success" : "a failure";
    if (modifier)
        NOTE(f, "%d %+d = %d against %d+, %s", natural, modifier, natural + modifier, needed, result);
    else
        NOTE(f, "%d against %d+, %s", natural, needed, result);
    return succeeds ? natural : 0;
}

static int difficulty_of(Until until) {
    if (until == UNTIL_SAVE) return NORMAL_SAVE;
    if (until == UNTIL_EASY_SAVE) return EASY_SAVE;
    return until == UNTIL_HARD_SAVE ? HARD_SAVE : 0;
}

static int next_pending(Fight *f, const Creature *c) {
    for (int i = 0; i < c->active_count && !f->now.over; i++) {
        Active *active = &f->active[c->slot][i];
        if (!active->pending) continue;
        active->pending = false;
        return i;
    }
    return -1;
}

void take_ongoing_damage(Fight *f, Creature *c) {
    Active *actives = f->active[c->slot];
    for (int i = 0; i < c->active_count; i++) actives[i].pending = actives[i].what->kind == LASTING_ONGOING;
    for (int i = next_pending(f, c); i >= 0; i = next_pending(f, c)) {
        SAY(f, "%s is %s", name_of(f, c), actives[i].what->name);
        hurt(f, c, actives[i].amount, actives[i].what->type, in_slot(f, actives[i].source), NULL);
    }
}

static int index_of(const Fight *f, const Creature *c, const Active *wanted) {
    for (int i = 0; i < c->active_count; i++) {
        const Active *active = &f->active[c->slot][i];
        if (active->what == wanted->what && active->source == wanted->source) return i;
    }
    return -1;
}

static void gasp(Fight *f, Creature *c, Active *active) {
    active->failures++;
    NOTE(f, "that is failure %d of %d: %s is helpless", active->failures, FATAL_GASPS, name_of(f, c));
    refresh_stats(f, c);
    if (active->failures >= FATAL_GASPS) kill_outright(f, c, in_slot(f, active->source));
}

static void save_against(Fight *f, Creature *c, Active effect) {
    SAY(f, "%s saves against being %s", name_of(f, c), effect.what->name);
    bool succeeds = roll_save(f, c, "save", 0, difficulty_of(effect.until));
    /* The roll may have used up a bonus, and moved the rest. */
    int index = index_of(f, c, &effect);
    if (index >= 0 && succeeds) end_active(f, c, index);
    if (index >= 0 && !succeeds && effect.what->condition == CONDITION(LAST_GASP))
        gasp(f, c, &f->active[c->slot][index]);
    happens(f, succeeds ? EVENT_MAKES_SAVE : EVENT_FAILS_SAVE, c, NULL, NULL);
}

void save_against_effects(Fight *f, Creature *c, int most) {
    Active *actives = f->active[c->slot];
    for (int i = 0; i < c->active_count; i++) actives[i].pending = difficulty_of(actives[i].until) != 0;
    for (int i = 0; most > 0 && (i = next_pending(f, c)) >= 0; most--) save_against(f, c, actives[i]);
}
