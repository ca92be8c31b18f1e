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
    static const uint8_t NEEDED[] = {
        [UNTIL_SAVE] = NORMAL_SAVE, [UNTIL_EASY_SAVE] = EASY_SAVE, [UNTIL_HARD_SAVE] = HARD_SAVE};
    return NEEDED[until];
}

typedef struct {
    const Lasting *what;
    uint8_t source, index, until;
} Noted;

/* The effects that a loop has to deal with are noted first, since events may add, end and move them. */
typedef struct {
    int count;
    Noted items[MAX_ACTIVE];
} Agenda;

static ALWAYS_INLINE void note_if(Agenda *agenda, const Active *active, int index, bool belongs) {
    agenda->items[agenda->count] = (Noted){active->what, active->source, (uint8_t)index, active->until};
    agenda->count += belongs;
}

static OUT_OF_LINE Active *look_for(Fight *f, const Creature *c, const Noted *noted) {
    for (int i = 0; i < c->active_count; i++) {
        Active *active = &f->active[c->slot][i];
        if (active->what == noted->what && active->source == noted->source) return active;
    }
    return NULL;
}

/* NULL if it has ended since it was noted. */
static ALWAYS_INLINE Active *still_held(Fight *f, const Creature *c, const Noted *noted) {
    Active *active = &f->active[c->slot][noted->index];
    bool is_unmoved =
        noted->index < c->active_count && active->what == noted->what && active->source == noted->source;
    return USUALLY(is_unmoved) ? active : look_for(f, c, noted);
}

void take_ongoing_damage(Fight *f, Creature *c) {
    Agenda agenda;
    agenda.count = 0;
    const Active *held = f->active[c->slot];
    for (int i = 0; i < c->active_count; i++)
        note_if(&agenda, &held[i], i, held[i].what->kind == LASTING_ONGOING);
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

static void save_against(Fight *f, Creature *c, const Noted *noted) {
    const Lasting *what = noted->what;
    SAY(f, "%s saves against %s%s", name_of(f, c), what->kind == LASTING_ONGOING ? "" : "being ", what->name);
    bool succeeds = roll_save(f, c, "save", 0, difficulty_of(noted->until));
    /* The roll may have used up a bonus, and moved the rest. */
    Active *active = still_held(f, c, noted);
    if (active && succeeds) end_active(f, c, (int)(active - f->active[c->slot]));
    if (active && !succeeds && what->condition == CONDITION(LAST_GASP)) gasp(f, c, active);
    const Active *outer = f->now.saved_against;
    Active against = {.what = what, .source = noted->source};
    f->now.saved_against = &against;
    happens(f, succeeds ? EVENT_MAKES_SAVE : EVENT_FAILS_SAVE, c, NULL, NULL);
    f->now.saved_against = outer;
}

void save_against_effects(Fight *f, Creature *c, int most) {
    Agenda agenda;
    agenda.count = 0;
    const Active *held = f->active[c->slot];
    for (int i = 0; i < c->active_count; i++) note_if(&agenda, &held[i], i, until_save(held[i].until));
    for (int i = 0; i < min_of(agenda.count, most) && !f->now.over; i++)
        if (still_held(f, c, &agenda.items[i])) save_against(f, c, &agenda.items[i]);
}
