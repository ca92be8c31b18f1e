/* Works out, once for a plan, what depends on all of a battle's creatures and rules together. */
#include "core/battle/field.h"

#include <string.h>

static Stats stats_modified_by(Abilities traits) {
    Stats stats = 0;
    for (int i = 0; i < traits.count; i++) stats |= traits.items[i]->standing_modifier->modifiers.stats;
    return stats;
}

static Stats situational_by_itself(const Kind *kind) {
    Stats stats = stats_modified_by(kind->modifiers);
    if (kind->vulnerable_types || kind->immunities & IMMUNE_TO_CRITS) stats |= STAT(STAT_EXPOSURE);
    bool resists = kind->immune_types || kind->immunities & IMMUNE_TO_MISS_DAMAGE;
    for (int type = 0; type < DAMAGE_TYPE_COUNT; type++) resists |= kind->resists_below[type] != 0;
    return resists ? stats | STAT(STAT_DAMAGE_TAKEN) : stats;
}

static void mark_situational_stats(Battle *battle) {
    Stats from_others[SIDE_COUNT] = {0};
    for (int k = 0; k < battle->kind_count; k++) {
        const Kind *kind = battle->kinds[k];
        if (kind->fear) from_others[!kind->side] |= STAT(STAT_ATTACK);
        for (int i = 0; i < kind->auras.count; i++) {
            const Ability *aura = kind->auras.items[i];
            Stats stats = aura->standing_modifier->modifiers.stats;
            if (aura->to.group <= TO_CREATURES) from_others[!kind->side] |= stats;
            if (aura->to.group >= TO_CREATURES) from_others[kind->side] |= stats;
        }
    }
    for (int k = 0; k < battle->kind_count; k++) {
        Kind *kind = battle->kinds[k];
        kind->situational = situational_by_itself(kind) | from_others[kind->side];
    }
}

/* NULL if it has anything else to weigh, in a turn when nothing is upon it. */
static const Attack *routine_of(const Battle *battle, const Kind *kind) {
    if (battle->flee_at >= 0 || kind->foul_rate.part) return NULL;
    if (kind->quick_actions.count || kind->standard_powers.count || !kind->standard_attacks.count)
        return NULL;
    for (int i = 0; i < kind->counter_count; i++)
        if (kind->counters[i].resets == RESETS_TURN) return NULL;
    const Attack *attack = kind->standard_attacks.items[0]->attack;
    bool is_one_swing = attack->unconditional && attack->range == MELEE && attack->is_simple;
    bool is_plain = dice_are_constant(&attack->bonus) && !attack->crit_range && attack->has_fixed_miss;
    return is_one_swing && is_plain && dice_only_add(&attack->damage) ? attack : NULL;
}

static Situation minded_by(Abilities actions) {
    Situation minded = 0;
    for (int i = 0; i < actions.count; i++) minded |= actions.items[i]->unsuited_to;
    return minded;
}

static void prepare_kind(const Battle *battle, Kind *kind) {
    int32_t full_margin = kind->max_hp - kind->line;
    kind->routine = routine_of(battle, kind);
    kind->troubled_margin = kind->rally_margin > 0 ? kind->rally_margin : 0;
    kind->health_step = full_margin > 0 ? UINT32_MAX / (uint32_t)full_margin : 0;
    kind->minds =
        minded_by(kind->standard_attacks) | minded_by(kind->quick_actions) | minded_by(kind->standard_powers);
}

size_t battle_opening_size(const Battle *battle) {
    int count = 0;
    for (int k = 0; k < battle->starting_kinds; k++) count += battle->kinds[k]->count.constant;
    return field_size(count);
}

void battle_prepare(Battle *battle, void *opening) {
    mark_situational_stats(battle);
    for (int k = 0; k < battle->kind_count; k++) prepare_kind(battle, battle->kinds[k]);
    battle->stunts.mix_weights = weights_make(battle->stunts.mix, STUNT_COUNT);
    battle->stunts.risk_weights = weights_make(battle->stunts.risks, RISK_COUNT);
    for (int side = 0; side < SIDE_COUNT && battle->mass_combat.on; side++) {
        Army *army = &battle->mass_combat.armies[side];
        army->table = weights_make(army->weights, PUBLISHED_ROWS + army->own_rows.count);
    }
    Field field;
    field_open(&field, battle);
    battle->opening = memcpy(opening, &field, field_size(field.count));
    battle->opening_size = field_size(field.count);
}
