/* Works out, once for a plan, the shortcuts that a fight takes through its records. */
#include "core/battle/ability.h"

/* Where a guard, or a clause of them, fails. */
typedef struct {
    Facts fails_on;
    Facts asks_of; /* all of its gauge; 0 if the facts alone cannot say that it holds */
} Screen;

static Screen screen_amount(const Guard *guard, Gauge gauge) {
    Amount amount = guard->amount;
    int last = gauge.bits - 1;
    bool rest_are_alike =
        amount.high < last || (amount.low <= last && amount.high >= INT16_MAX && amount.parity == ANY_PARITY);
    Screen screen = {0, rest_are_alike ? facts_of_gauge(gauge) : 0};
    for (int value = 0; value < last + rest_are_alike; value++)
        if (amount_holds(amount, value) == guard->negated) screen.fails_on |= fact_of(gauge, value);
    return screen;
}

static Screen screen_attack(const Guard *guard, Gauge gauge) {
    Facts all = facts_of_gauge(gauge) | NO_ATTACK_UNDER_WAY;
    Facts named = fact_of(gauge, guard->index);
    return (Screen){guard->negated ? named : all & ~named, all};
}

static Screen screen_guard(const Guard *guard) {
    switch (guard->test) {
    case TEST_COUNTER: return screen_amount(guard, COUNTER_GAUGE(guard->index));
    case TEST_ESCALATION: return screen_amount(guard, ESCALATION_GAUGE);
    case TEST_ROUND: return screen_amount(guard, ROUND_GAUGE);
    case TEST_RANGE: return screen_attack(guard, RANGE_GAUGE);
    case TEST_VS: return screen_attack(guard, DEFENSE_GAUGE);
    default: return (Screen){0};
    }
}

static void screen_when(Ability *ability) {
    const Guard *guards = ability->when.items;
    Guards *beyond = &ability->beyond_facts;
    *beyond = (Guards){0};
    ability->ruled_out_by = 0;
    for (int first = 0, i = 0; i < ability->when.count; first = ++i) {
        Screen clause = screen_guard(&guards[i]);
        while (guards[i].or_next) {
            Screen alternative = screen_guard(&guards[++i]);
            clause.fails_on &= alternative.fails_on;
            if (alternative.asks_of != clause.asks_of) clause.asks_of = 0;
        }
        ability->ruled_out_by |= clause.fails_on;
        if (clause.asks_of) continue;
        if (!beyond->items) beyond->items = &guards[first];
        beyond->count = (int)(&guards[i] - beyond->items) + 1;
    }
}

static bool is_constant(const Dice *dice, int32_t value) {
    return dice_are_constant(dice) && dice->constant == value;
}

/* Returns whether the facts and the spent bits settle that it can be paid for. */
static bool screen_uses(Ability *ability) {
    Uses *uses = &ability->uses;
    Gauge purse = COUNTER_GAUGE(uses->counter);
    for (int left = 0; left < uses->price && left < purse.bits - 1; left++)
        ability->ruled_out_by |= fact_of(purse, left);
    bool is_timed = uses->per_turn || uses->per_round || uses->not_twice_running;
    bool takes_more = uses->actions & (MOVE | INTERRUPT);
    uses->once = !is_timed && !uses->for_every &&
                 ((is_constant(&uses->per_battle, 1) && is_constant(&uses->per_day, 0)) ||
                  (is_constant(&uses->per_battle, 0) && is_constant(&uses->per_day, 1)));
    ability->is_free = !uses_are_limited(uses) && !takes_more;
    return !is_timed && !takes_more && !uses->shared && uses->price < purse.bits;
}

static bool may_be_futile(const Ability *ability) {
    if (!ability->effect_count) return false;
    EffectKind first = ability->effects[0].kind;
    return first == EFFECT_NUDGE || first == EFFECT_SUMMON || first == EFFECT_ATTACK;
}

void ability_prepare(Ability *ability) {
    screen_when(ability);
    ability->is_ready_at_once = screen_uses(ability) && !ability->beyond_facts.count;
    ability->picks_one = !ability->to.all && is_constant(&ability->to.count, 1);
    ability->is_particular = ability->to.group != TO_DEFAULT || ability->only.count || ability->recovers ||
                             ability->harms || ability->only_targets || may_be_futile(ability);
    ability->early_effects = 0;
    EACH_ITEM(Effect, effect, ability->effects, ability->effect_count) {
        ability->early_effects += effect->kind <= EFFECT_ADD;
        ability->negates |= effect->kind == EFFECT_NEGATE;
    }
    for (int i = 0; i < ability->rows.count; i++) ability->negates |= ability->rows.items[i]->negates;
}

void attack_prepare(Attack *attack) {
    const Ability *record = &attack->record;
    for (int i = 0; i < attack->triggers.count; i++) {
        const Ability *trigger = attack->triggers.items[i];
        attack->trigger_rolls[trigger->moment] |= trigger->rolls;
        attack->eventful_rolls |= trigger->rolls;
    }
    if (attack_is_shot(attack)) attack->eventful_rolls |= ROLLS_OF(1);
    attack->facts = fact_of(RANGE_GAUGE, attack->range) | fact_of(DEFENSE_GAUGE, attack->vs);
    attack->has_fixed_miss =
        !attack->miss_half && dice_are_constant(&attack->miss) && attack->miss.constant >= 0;
    attack->is_plain = dice_are_constant(&attack->bonus) && !attack->crit_range;
    attack->aims_as_usual =
        record->to.pick == PICK_AS_USUAL && record->picks_one && !(record->uses.actions & MOVE);
    attack->unconditional = attack->aims_as_usual && record->to.group == TO_DEFAULT && !record->only.count &&
                            record->event == NO_EVENT && !record->when.count && record->is_free;
}
