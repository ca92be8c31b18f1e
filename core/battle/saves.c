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
    return until == UNTIL_SAVE ? NORMAL_SAVE : until == UNTIL_EASY_SAVE ? EASY_SAVE : HARD_SAVE;
}

/* The effects that a loop has to deal with are noted first, since events may add, end and move them. */
typedef struct {
    int count;
    Active items[MAX_ACTIVE];
} Agenda;

/* NULL if it has ended since it was noted. */
static Active *still_held(Fight *f, const Creature *c, const Active *noted) {
    for (int i = 0; i < c->active_count; i++) {
        Active *active = &f->active[c->slot][i];
        if (active->what == noted->what && active->source == noted->source) return active;
    }
    return NULL;
}

void take_ongoing_damage(Fight *f, Creature *c) {
    Agenda agenda;
    agenda.count = 0;
    for (int i = 0; i < c->active_count; i++)
        if (f->active[c->slot][i].what->kind == LASTING_ONGOING)
            agenda.items[agenda.count++] = f->active[c->slot][i];
    for (int i = 0; i < agenda.count && !f->now.over; i++) {
        const Active *active = still_held(f, c, &agenda.items[i]);
        if (!active) continue;
        SAY(f, "%s is %s", name_of(f, c), active->what->name);
        hurt(f, c, active->amount, active->what->type, in_slot(f, active->source), NULL);
    }
}

static void gasp(Fight *f, Creature *c, Active *active) {
    active->failures++;
    NOTE(f, "that is failure %d of %d: %s is helpless", active->failures, FATAL_GASPS, name_of(f, c));
    refresh_stats(f, c);
    if (active->failures >= FATAL_GASPS) kill_outright(f, c, in_slot(f, active->source));
}

static void save_against(Fight *f, Creature *c, const Active *noted) {
    const Lasting *what = noted->what;
    SAY(f, "%s saves against %s%s", name_of(f, c), what->kind == LASTING_ONGOING ? "" : "being ", what->name);
    bool succeeds = roll_save(f, c, "save", 0, difficulty_of(noted->until));
    /* The roll may have used up a bonus, and moved the rest. */
    Active *active = still_held(f, c, noted);
    if (active && succeeds) end_active(f, c, (int)(active - f->active[c->slot]));
    if (active && !succeeds && what->condition == CONDITION(LAST_GASP)) gasp(f, c, active);
    happens(f, succeeds ? EVENT_MAKES_SAVE : EVENT_FAILS_SAVE, c, NULL, NULL);
}

void save_against_effects(Fight *f, Creature *c, int most) {
    Agenda agenda;
    agenda.count = 0;
    for (int i = 0; i < c->active_count && agenda.count < most; i++)
        if (until_save(f->active[c->slot][i].until)) agenda.items[agenda.count++] = f->active[c->slot][i];
    for (int i = 0; i < agenda.count && !f->now.over; i++)
        if (still_held(f, c, &agenda.items[i])) save_against(f, c, &agenda.items[i]);
}
