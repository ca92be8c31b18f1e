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

static Screen screen_by_facts(const Guard *guard) {
    switch (guard->test) {
    case TEST_COUNTER: return screen_amount(guard, COUNTER_GAUGE(guard->index));
    case TEST_ESCALATION: return screen_amount(guard, ESCALATION_GAUGE);
    case TEST_ROUND: return screen_amount(guard, ROUND_GAUGE);
    case TEST_RANGE: return screen_attack(guard, RANGE_GAUGE);
    case TEST_VS: return screen_attack(guard, DEFENSE_GAUGE);
    default: return (Screen){0};
    }
}

static Screen screen_health(const Guard *guard, Gauge gauge) {
    Screen screen = {0};
    if (guard->test != TEST_HEALTH_AT_MOST || guard->negated) return screen;
    for (int step = 1; step < HEALTH_STEPS; step++)
        if ((int64_t)step * guard->share.whole >= (int64_t)guard->share.part * HEALTH_STEPS)
            screen.fails_on |= fact_of(gauge, step);
    return screen;
}

static Screen screen_by_situation(const Guard *guard) {
    if (guard->about != ABOUT_DEFAULT) return (Screen){0};
    Guard as_count = {.negated = guard->negated, .amount = {0, 0}};
    switch (guard->test) {
    case TEST_ENEMIES: return screen_amount(guard, ENEMIES_GAUGE);
    case TEST_ENEMIES_ENGAGED: return screen_amount(guard, ENGAGED_GAUGE);
    case TEST_ENGAGED: as_count.negated = !guard->negated; return screen_amount(&as_count, ENGAGED_GAUGE);
    case TEST_FREE: return screen_amount(&as_count, ENGAGED_GAUGE);
    default: return screen_health(guard, HEALTH_GAUGE);
    }
}

static Screen screen_by_friends(const Guard *guard) {
    return guard->about == ABOUT_ATTACKER ? (Screen){0} : screen_health(guard, FRIENDS_HEALTH_GAUGE);
}

static Screen screen_clause(const Guard *guard, Screen (*screen)(const Guard *)) {
    Screen clause = screen(guard);
    while (guard->or_next) {
        Screen alternative = screen(++guard);
        clause.fails_on &= alternative.fails_on;
        if (alternative.asks_of != clause.asks_of) clause.asks_of = 0;
    }
    return clause;
}

static int end_of_clause(Guards guards, int first) {
    while (guards.items[first].or_next) first++;
    return first + 1;
}

static bool roll_dice_to_hold(Guards guards) {
    EACH_ITEM(Guard, guard, guards.items, guards.count)
        if (guard->test == TEST_CHANCE || guard->test == TEST_CHANCE_BY_ESCALATION ||
            guard->test == TEST_PASSES_SAVE)
            return true;
    return false;
}

/* Skipping a guard that rolls would change the dice that follow. */
static bool goes_by_situation(const Ability *ability) {
    return ability->uses.actions & (STANDARD | QUICK) && !ability->rolls_to_hold;
}

static void screen_when(Ability *ability) {
    Guards when = ability->when;
    Guards *beyond = &ability->beyond_facts;
    for (int first = 0; first < when.count; first = end_of_clause(when, first)) {
        Screen by_facts = screen_clause(&when.items[first], screen_by_facts);
        Screen by_situation =
            goes_by_situation(ability) ? screen_clause(&when.items[first], screen_by_situation) : (Screen){0};
        ability->ruled_out_by |= by_facts.fails_on;
        ability->unsuited_to |= by_situation.fails_on;
        if (by_facts.asks_of || by_situation.asks_of) continue;
        if (!beyond->items) beyond->items = &when.items[first];
        beyond->count = (int)(&when.items[end_of_clause(when, first)] - beyond->items);
    }
}

static void screen_only(Ability *ability) {
    Guards only = ability->only;
    if (!goes_by_situation(ability) || ability->to.group < TO_ALLIES) return;
    for (int first = 0; first < only.count; first = end_of_clause(only, first))
        ability->unsuited_to |= screen_clause(&only.items[first], screen_by_friends).fails_on;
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
    ability->beyond_facts = (Guards){0};
    ability->ruled_out_by = ability->unsuited_to = 0;
    ability->rolls_to_hold = roll_dice_to_hold(ability->when) || roll_dice_to_hold(ability->only);
    screen_when(ability);
    screen_only(ability);
    ability->is_affordable = screen_uses(ability);
    ability->is_ready_at_once = ability->is_affordable && !ability->beyond_facts.count;
    ability->may_be_futile = may_be_futile(ability);
    ability->only_attacks = ability->effect_count == 1 && ability->effects[0].kind == EFFECT_ATTACK;
    ability->picks_one = !ability->to.all && is_constant(&ability->to.count, 1);
    ability->is_particular = ability->to.group != TO_DEFAULT || ability->only.count || ability->recovers ||
                             ability->harms || ability->only_targets || ability->may_be_futile;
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
    attack->is_simple = attack_swings_once(attack) && !attack->always.count;
    attack->aims_as_usual =
        record->to.pick == PICK_AS_USUAL && record->picks_one && !(record->uses.actions & MOVE);
    attack->unconditional = attack->aims_as_usual && record->to.group == TO_DEFAULT && !record->only.count &&
                            record->event == NO_EVENT && !record->when.count && record->is_free;
}

void lasting_prepare(Lasting *what) {
    what->is_simple = what->modifiers.steady && !what->is_limited && !what->while_engaged &&
                      !what->most_stacks && !what->traits.count && !(what->condition & INTRICATE_CONDITIONS);
    for (int i = 0; i < what->modifiers.count && what->is_simple; i++) {
        const Modifier *modifier = &what->modifiers.items[i];
        what->sums[modifier->stat] = (int16_t)(what->sums[modifier->stat] + modifier->amount.constant);
    }
}
