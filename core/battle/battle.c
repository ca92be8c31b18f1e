/* One battle, from the first roll of initiative to its result. */
#include "core/battle/rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The copies of an entry are numbered; so are arrivals, since more may come. */
static void give_name(Fight *f, const Creature *c) {
    int copy = 0;
    for (int slot = 0; slot <= c->slot; slot++) copy += f->field.creatures[slot].kind == c->kind;
    const Kind *kind = c->kind;
    bool alone = copy == 1 && dice_are_constant(&kind->count) && kind->count.constant == 1;
    if (alone)
        (void)snprintf(f->names[c->slot], sizeof f->names[0], "%s", kind->name);
    else
        (void)snprintf(f->names[c->slot], sizeof f->names[0], "%s %d", kind->name, copy);
}

void set_the_field(Fight *f, const Battle *battle, uint64_t battle_key) {
    f->battle = battle;
    clear(&f->now, sizeof f->now);
    f->now.battle_key = battle_key;
    f->now.round_key = key_with(battle_key, 0);
    f->now.next_round_key = key_with(battle_key, 1);
    set_escalation(f, battle->escalation_start);
    memcpy(&f->field, battle->opening, battle->opening_size);
    for (int slot = 0; slot < f->field.count; slot++) {
        Creature *c = &f->field.creatures[slot];
        c->dice = pcg_open(battle_key, c->stream_label);
        if (OBSERVED) give_name(f, c);
    }
    if (battle->mass_combat.on) muster_armies(f);
}

Set bring_in(Fight *f, const Kind *kind, int count) {
    Set arrivals = field_enter(&f->field, kind, count);
    EACH_CREATURE(f, c, arrivals) {
        c->place = c->slot;
        f->order[c->place] = c;
        f->initiative[c->slot] = NO_INITIATIVE;
        c->dice = pcg_open(f->now.battle_key, c->stream_label);
        if (kind->has_resources) reset_resources(f, c);
        if (OBSERVED) give_name(f, c);
        NOTE(f, "%s joins the battle with %d hp", name_of(f, c), hp_of(c));
    }
    f->now.in_order |= arrivals;
    look_for_the_end(f);
    return arrivals;
}

void move_escalation(Fight *f, int change) {
    int before = f->now.escalation;
    set_escalation(f, max_of(0, min_of(before + change, f->battle->escalation_max)));
    if (f->now.escalation != before)
        NOTE(f, "the escalation die %s to %d", change > 0 ? "rises" : "drops", f->now.escalation);
}

void stop_on_fault(Fight *f, const Creature *culprit, const char *ability, const char *what) {
    if (f->now.verdict == FAULTED) return;
    (void)snprintf(f->trial->fault, sizeof f->trial->fault, "`%.60s` of %.60s %s, in fight %" PRIu64, ability,
                   culprit->kind->name, what, f->trial->number);
    end_by(f, FAULTED);
}

static void start_round(Fight *f) {
    Progress *now = &f->now;
    now->round++;
    now->round_key = now->next_round_key;
    now->next_round_key = key_with(now->battle_key, (uint64_t)now->round + 1);
    now->turn++;
    now->actor = NULL;
    now->may_move = 0;
    HEADING(f, "Round %d", now->round);
    if (RARELY(now->order_is_stale)) sort_order(f, 0);
    if (f->battle->mass_combat.on) {
        set_escalation(f, now->escalation); /* the armies' rows may ask which round it is */
        roll_army_dice(f);
    }
    if (RARELY(now->over)) return;
    int step = now->round > 1 && !now->holding_firm ? f->battle->escalation_step : 0;
    int before = now->escalation;
    set_escalation(f, min_of(before + step, f->battle->escalation_max));
    if (now->escalation) SAY(f, "The escalation die is at %d", now->escalation);
    if (f->field.watched[EVENT_ESCALATION_RISES] && now->escalation > before)
        announce_to_all(f, EVENT_ESCALATION_RISES);
    EACH_CREATURE(f, c, f->field.with_brief_counters) reset_counters(f, c, RESETS_ROUND);
    if (f->field.watched[EVENT_ROUND_STARTS]) announce_to_all(f, EVENT_ROUND_STARTS);
}

static BattleMetric result_of(const Fight *f) {
    if (f->now.verdict == FLED || f->now.verdict == FORFEITED) return LOSS_RATE;
    if (f->now.verdict == FOES_FORFEITED) return WIN_RATE;
    bool party_stands = f->field.standing & f->field.side[PARTY];
    bool foes_stand = f->field.standing & f->field.side[FOES];
    if (party_stands == foes_stand) return DRAW_RATE;
    return party_stands ? WIN_RATE : LOSS_RATE;
}

static void tell_result(Fight *f, BattleMetric result) {
    static const char *const VERDICTS[] = {[UNDECIDED] = "",
                                           [FLED] = " by fleeing",
                                           [FORFEITED] = " by forfeit",
                                           [FOES_FORFEITED] = " by forfeit",
                                           [FAULTED] = ""};
    if (f->now.verdict == FAULTED) return;
    if (result == DRAW_RATE)
        HEADING(f, "The battle is a draw in round %d", f->now.round);
    else
        HEADING(f, "The party %s%s in round %d", result == WIN_RATE ? "wins" : "loses",
                VERDICTS[f->now.verdict], f->now.round);
    EACH_CREATURE(f, c, set_below(f->field.count) & ~f->field.dead) {
        const char *state = f->field.fallen & c->bit ? ", fallen" : "";
        SAY(f, "%s: %d of %d hp%s", name_of(f, c), hp_of(c), c->kind->max_hp,
            f->field.dying & c->bit ? ", dying" : state);
    }
}

/* The members of the party come first. */
static void count_damage_taken(Fight *f) {
    const Creature *c = f->field.creatures;
    int64_t lost = 0;
    for (const Creature *end = c + set_count(f->field.members); c < end; c++) {
        f->entries[c->entry][ENTRY_DAMAGE_TAKEN] += c->damage_taken;
        lost += c->damage_taken;
    }
    f->counts[HP_LOST] = lost;
    for (const Creature *end = f->field.creatures + f->field.count; c < end; c++)
        f->entries[c->entry][ENTRY_DAMAGE_TAKEN] += c->damage_taken;
}

static void count_result(Fight *f, Set dead_before) {
    const Field *field = &f->field;
    int64_t *counts = f->counts;
    BattleMetric result = result_of(f);
    counts[result] = 1;
    counts[FLEE_RATE] = f->now.verdict == FLED;
    counts[FORFEIT_RATE] = f->now.verdict == FORFEITED;
    counts[FOE_FORFEIT_RATE] = f->now.verdict == FOES_FORFEITED;
    counts[ROUNDS] = f->now.round;
    counts[HERO_DEATHS] = set_count(field->dead & ~field->fled & field->members & ~dead_before);
    counts[LEFT_DYING] = set_count(field->dying & field->members);
    counts[ANY_DOWN_RATE] = counts[HERO_DOWNS] > 0;
    counts[ANY_DEATH_RATE] = counts[HERO_DEATHS] > 0;
    counts[FOE_DEATHS] = set_count(field->dead & ~field->fled & field->side[FOES]);
    count_damage_taken(f);
    if (OBSERVED) tell_result(f, result);
}

void play_battle(Fight *f) {
    Set dead_before = f->field.dead;
    roll_initiative(f);
    look_for_the_end(f);
    if (f->field.watched[EVENT_BATTLE_STARTS]) announce_to_all(f, EVENT_BATTLE_STARTS);
    bool ambush = f->battle->ambush != AMBUSH_NONE;
    while (!f->now.over && f->now.round < f->battle->max_rounds) {
        Set places = ~(Set)0;
        if (RARELY(ambush))
            places = ambushers(f);
        else
            start_round(f);
        ambush = false;
        if (!f->now.over) take_turns(f, places);
    }
    count_result(f, dead_before);
}
