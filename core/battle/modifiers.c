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
    for (int i = 0; i < what->traits.count; i++)
        if (what->traits.items[i]->standing_modifier)
            stats |= what->traits.items[i]->standing_modifier->modifiers.stats;
    return stats;
}

static void add_to(Creature *c, Stat stat, int amount) {
    c->stats[stat] = (int16_t)(c->stats[stat] + amount);
}

static void take_in(Fight *f, Creature *c, const Active *active) {
    const Lasting *what = active->what;
    c->labels |= what->label;
    c->situational |= unsettled_by(active);
    if (!what->is_limited && active->until != UNTIL_USED) c->conditions |= what->condition;
    if (what->condition == CONDITION(LAST_GASP) && active->failures) {
        c->conditions |= CONDITION(HELPLESS);
        c->labels |= CONDITION(HELPLESS);
    }
    if (lasting_grips(what)) f->field.gripped |= c->bit;
    if (what->traits.count) f->field.with_traits |= c->bit;
    if (!is_steady(active)) return;
    for (int i = 0; i < what->modifiers.count; i++)
        add_to(c, what->modifiers.items[i].stat, what->modifiers.items[i].amount.constant);
}

void refresh_stats(Fight *f, Creature *c) {
    const Kind *kind = c->kind;
    memcpy(c->stats, kind->stats, sizeof c->stats);
    c->labels = kind->labels;
    c->situational = kind->situational;
    c->conditions = 0;
    f->field.gripped &= ~c->bit;
    f->field.with_traits &= ~c->bit;
    for (int i = 0; i < c->active_count; i++) take_in(f, c, &f->active[c->slot][i]);

    add_to(c, STAT_ATTACK, -attack_penalty(c->conditions) - c->recoveries_lacked);
    for (Stat defense = STAT_AC; defense <= STAT_MD; defense++)
        add_to(c, defense, -defense_penalty(c->conditions) - c->recoveries_lacked);
    if (has(c, VULNERABLE)) add_to(c, STAT_EXPOSURE, 2);
    c->escalates = kind->escalator && !has(c, FEAR) ? -1 : 0;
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
        if (guards_hold(f, traits.items[i]->when, &scene, scene.self)) add_modifiers(f, query, modifier);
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
            if (guards_hold(f, aura->when, &scene, giver) && add_modifiers(f, query, modifier))
                counted[count++] = modifier->identity;
        }
    }
}

/* What the situation adds to the kept sums. Effects that last until used are used up. */
void adjust(Fight *f, Creature *c, Stats wanted, Creature *opponent, Blow *blow, Adjustment *adjustment) {
    *adjustment = (Adjustment){0};
    Creature *attacker = blow ? blow->swing.attacker : NULL;
    Query query = {
        {.self = c, .owner = c, .target = opponent, .attacker = attacker, .blow = blow}, wanted, adjustment};
    add_traits(f, &query, c->kind->modifiers, c);
    if (f->field.with_auras) add_auras(f, &query);
    for (int i = 0; i < c->active_count; i++) {
        const Active *active = &f->active[c->slot][i];
        add_traits(f, &query, active->what->traits, in_slot(f, active->source));
        if (!is_steady(active) && add_modifiers(f, &query, active->what) && active->until == UNTIL_USED)
            end_active(f, c, i--);
    }
}

int stat_for_roll(Fight *f, Creature *c, Stat stat, Creature *opponent) {
    int kept = c->stats[stat];
    if (!(c->situational & STAT(stat))) return kept;
    Adjustment adjustment;
    adjust(f, c, STAT(stat), opponent, NULL, &adjustment);
    return kept + adjustment.stats[stat];
}
