/* Modifiers. Steady ones are kept summed on the creature; situational ones are worked out for each roll. */
#include "core/battle/rules.h"

#include <string.h>

/* Penalties from conditions do not add up. */
int attack_penalty(Conditions conditions) {
    return conditions & (CONDITION(DAZED) | CONDITION(WEAKENED) | CONDITION(FEAR)) ? 4 : 0;
}

int defense_penalty(Conditions conditions) {
    return conditions & (CONDITION(WEAKENED) | CONDITION(STUNNED) | CONDITION(HELPLESS)) ? 4 : 0;
}

static bool is_steady(const Active *active) {
    return active->what->modifiers.steady && !active->what->is_limited && active->until != UNTIL_USED;
}

static int stacks_of(const Active *active) { return active->what->most_stacks ? active->amount : 1; }

/* Rolls that cannot go by the kept sums while this is held. */
static Stats unsettled_by(const Active *active) {
    const Lasting *what = active->what;
    Stats stats = is_steady(active) ? 0 : what->modifiers.stats;
    if (what->condition && (what->is_limited || active->until == UNTIL_USED))
        stats |= STAT(STAT_ATTACK) | STAT(STAT_EXPOSURE);
    if (what->kind == LASTING_AIM || what->condition & (CONDITION(HELPLESS) | CONDITION(LAST_GASP)))
        stats |= STAT(STAT_EXPOSURE);
    if (what->condition == CONDITION(GRABBED)) stats |= STAT(STAT_EXPOSURE) | STAT(STAT_DAMAGE);
    if (what->kind == LASTING_EXPLOIT) stats |= STAT(STAT_DAMAGE_TAKEN);
    return stats;
}

static void add_to(Creature *c, Stat stat, int amount) {
    c->stats[stat] = (int16_t)(c->stats[stat] + amount);
}

static void add_penalties(Creature *c, int to_attacks, int to_defenses) {
    add_to(c, STAT_ATTACK, -to_attacks);
    for (int defense = STAT_AC; defense <= STAT_MD; defense++) add_to(c, (Stat)defense, -to_defenses);
}

static void take_conditions(Fight *f, Creature *c, Conditions more) {
    Conditions before = c->conditions;
    Conditions after = c->conditions |= more;
    add_penalties(c, attack_penalty(after) - attack_penalty(before),
                  defense_penalty(after) - defense_penalty(before));
    add_to(c, STAT_EXPOSURE, after & ~before & CONDITION(VULNERABLE) ? 2 : 0);
    if (has(c, FEAR)) c->escalates = 0;
    f->field.busy |= c->bit;
    f->field.careful_targets |= c->bit & -(Set)has(c, VULNERABLE);
}

static void take_traits(Fight *f, Creature *c, Abilities traits) {
    uint32_t events = f->field.with_traits & c->bit ? f->status_events[c->slot] : 0;
    for (int i = 0; i < traits.count; i++) {
        events |= 1U << traits.items[i]->event;
        if (traits.items[i]->standing_modifier)
            c->situational |= traits.items[i]->standing_modifier->modifiers.stats;
    }
    f->status_events[c->slot] = events;
    f->field.with_traits |= c->bit;
}

static OUT_OF_LINE void take_in_with_care(Fight *f, Creature *c, const Active *active) {
    const Lasting *what = active->what;
    c->situational |= unsettled_by(active);
    if (what->condition && !what->is_limited && active->until != UNTIL_USED)
        take_conditions(f, c, what->condition);
    if (RARELY(what->condition == CONDITION(LAST_GASP) && active->failures)) {
        take_conditions(f, c, CONDITION(HELPLESS));
        c->labels |= CONDITION(HELPLESS);
    }
    if (RARELY(lasting_grips(what))) f->field.gripped |= c->bit;
    if (what->traits.count) take_traits(f, c, what->traits);
    for (int i = 0; i < what->modifiers.count && is_steady(active); i++)
        add_to(c, what->modifiers.items[i].stat,
               what->modifiers.items[i].amount.constant * stacks_of(active));
    field_note_stats(&f->field, c);
}

/* Adds one effect to what the creature keeps. */
void take_in(Fight *f, Creature *c, const Active *active) {
    const Lasting *what = active->what;
    unsigned upkeep =
        (what->kind == LASTING_ONGOING) * UPKEEP_ONGOING | until_save(active->until) * UPKEEP_SAVES;
    c->labels |= what->label;
    c->upkeep |= upkeep;
    f->field.busy |= upkeep ? c->bit : 0;
    if (RARELY(!what->is_simple || active->until == UNTIL_USED)) {
        take_in_with_care(f, c, active);
        return;
    }
    int16_t sums[STAT_COUNT];
    memcpy(sums, what->sums, sizeof sums);
    for (int stat = 0; stat < STAT_COUNT; stat++) c->stats[stat] = (int16_t)(c->stats[stat] + sums[stat]);
    if (what->condition) take_conditions(f, c, what->condition);
    if (RARELY(sums[STAT_ROLL] | sums[STAT_CRIT_RANGE])) f->field.careful_attackers |= c->bit;
}

void refresh_stats(Fight *f, Creature *c) {
    const Kind *kind = c->kind;
    memcpy(c->stats, kind->stats, sizeof c->stats);
    c->labels = kind->labels;
    c->situational = kind->situational;
    c->conditions = 0;
    c->upkeep = 0;
    c->escalates = kind->escalator ? -1 : 0;
    f->field.gripped &= ~c->bit;
    f->field.with_traits &= ~c->bit;
    if (RARELY(c->recoveries_lacked)) add_penalties(c, c->recoveries_lacked, c->recoveries_lacked);
    for (int i = 0; i < c->active_count; i++) take_in(f, c, &f->active[c->slot][i]);
}

typedef struct {
    Scene scene;
    Stats wanted;
    Adjustment *sum;
} Query;

static Stats stats_changed_by(Conditions condition) {
    return (attack_penalty(condition) ? STAT(STAT_ATTACK) : 0) | (defense_penalty(condition) ? DEFENSES : 0) |
           (condition & CONDITION(VULNERABLE) ? STAT(STAT_EXPOSURE) : 0);
}

/* Returns whether it changed anything. */
static bool add_modifiers(Fight *f, const Query *query, const Lasting *what) {
    const Creature *opponent = query->scene.target;
    if (what->is_limited && !(opponent && opponent->labels & what->against)) return false;
    if (!((what->modifiers.stats | stats_changed_by(what->condition)) & query->wanted)) return false;
    query->sum->conditions |= what->condition;
    query->sum->bans |= what->modifiers.bans;
    for (int i = 0; i < what->modifiers.count; i++) {
        const Modifier *modifier = &what->modifiers.items[i];
        if (STAT(modifier->stat) & query->wanted)
            query->sum->stats[modifier->stat] +=
                roll_dice(f, by(query->scene.self), "modifier", &modifier->amount);
    }
    return true;
}

static void add_traits(Fight *f, const Query *query, Abilities traits, Creature *owner) {
    for (int i = 0; i < traits.count; i++) {
        const Lasting *modifier = traits.items[i]->standing_modifier;
        if (!modifier || !(modifier->modifiers.stats & query->wanted)) continue;
        Scene scene = query->scene;
        scene.owner = owner;
        if (when_holds(f, traits.items[i], &scene)) add_modifiers(f, query, modifier);
    }
}

static void add_auras(Fight *f, const Query *query) {
    uint64_t counted[MAX_RECORDS_AT_ONCE];
    int count = 0;
    EACH_CREATURE(f, giver, f->field.with_auras & f->field.standing) {
        Scene scene = query->scene;
        scene.self = scene.owner = giver;
        for (int i = 0; i < giver->kind->auras.count && count < MAX_RECORDS_AT_ONCE; i++) {
            const Ability *aura = giver->kind->auras.items[i];
            const Lasting *modifier = aura->standing_modifier;
            bool skip = !(modifier->modifiers.stats & query->wanted);
            for (int k = 0; k < count; k++) skip |= counted[k] == modifier->identity;
            if (skip || !passing_only(f, aura, &scene, group_of(f, aura, &scene) & query->scene.self->bit))
                continue;
            if (when_holds(f, aura, &scene) && add_modifiers(f, query, modifier))
                counted[count++] = modifier->identity;
        }
    }
}

/* What the situation adds to the kept sums. Effects that last until used are used up. */
void adjust(Fight *f, Creature *c, Stats wanted, Creature *opponent, Blow *blow, Adjustment *adjustment) {
    *adjustment = (Adjustment){0};
    Creature *attacker = blow ? blow->swing->attacker : NULL;
    Query query = {
        {.self = c, .owner = c, .target = opponent, .attacker = attacker, .blow = blow}, wanted, adjustment};
    if (c->kind->modifiers.count) add_traits(f, &query, c->kind->modifiers, c);
    if (f->field.with_auras) add_auras(f, &query);
    for (int i = 0; i < c->active_count; i++) {
        const Active *active = &f->active[c->slot][i];
        if (active->what->is_simple && active->until != UNTIL_USED) continue;
        add_traits(f, &query, active->what->traits, in_slot(f, active->source));
        if (is_steady(active)) continue;
        bool has_counted = false;
        for (int stack = 0; stack < stacks_of(active); stack++)
            has_counted = add_modifiers(f, &query, active->what);
        if (has_counted && active->until == UNTIL_USED) end_active(f, c, i--);
    }
}

int stat_for_roll(Fight *f, Creature *c, Stat stat, Creature *opponent) {
    int kept = c->stats[stat];
    if (!(c->situational & STAT(stat))) return kept;
    Adjustment adjustment;
    adjust(f, c, STAT(stat), opponent, NULL, &adjustment);
    return kept + adjustment.stats[stat];
}

unsigned bans_on(Fight *f, Creature *c, Creature *opponent) {
    Adjustment adjustment;
    adjust(f, c, STAT(STAT_BANS), opponent, NULL, &adjustment);
    return adjustment.bans;
}
