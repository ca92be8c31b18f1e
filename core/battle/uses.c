/* What abilities cost: actions, limited uses and counters. */
#include "core/battle/rules.h"

enum { UNCOUNTED = -1, LONG_AGO = -2 };

void reset_counters(Fight *f, Creature *c, Resets when) {
    for (int i = 0; i < c->kind->counter_count; i++)
        if (c->kind->counters[i].resets == when) set_counter(f, c, i, c->kind->counters[i].start);
}

void reset_resources(Fight *f, Creature *c) {
    Resources *resources = &f->resources[c->slot];
    resources->touched = 0;
    resources->summons = 0;
    resources->dailies_left = INT16_MAX;
    for (int i = 0; i < c->kind->counter_count; i++) set_counter(f, c, i, c->kind->counters[i].start);
    if (c->kind->dailies == DAILIES_NEVER) c->spent |= c->kind->daily_bits;
}

static Creature *keeper_of(Fight *f, const Uses *uses, Creature *owner) {
    return uses->shared && !is_army(owner) ? &f->field.creatures[owner->leader] : owner;
}

static bool has_a_use_left(Fight *f, const Uses *uses, const Creature *keeper) {
    const Resources *resources = &f->resources[keeper->slot];
    if (keeper->spent & uses->limit_bit) return false;
    if (!(resources->touched & uses->limit_bit)) return true;
    const Charge *charge = &resources->charges[set_first(uses->limit_bit)];
    if (uses->per_turn && charge->last_turn == f->now.turn && charge->in_turn >= uses->per_turn) return false;
    if (uses->per_round && charge->last_round == f->now.round && charge->in_round >= uses->per_round)
        return false;
    return !uses->not_twice_running || charge->last_round != f->now.round - 1;
}

bool can_afford(Fight *f, const Ability *ability, const Scene *scene) {
    const Uses *uses = &ability->uses;
    const Creature *self = scene->self;
    if (uses->limit_bit && !has_a_use_left(f, uses, keeper_of(f, uses, scene->owner))) return false;
    if (uses->price && f->resources[scene->owner->slot].counters[uses->counter] < uses->price) return false;
    if (uses->actions & MOVE && !can_move(f, self)) return false;
    if (uses->actions & INTERRUPT) return f->now.actor != self && can_act(f, self) && !self->has_interrupted;
    return true;
}

/* Counts a use against `left`, which is rolled the first time. Returns whether that was the last. */
static ALWAYS_INLINE bool count_down(Fight *f, Creature *keeper, const Dice *allowance, int shares,
                                     int16_t *left) {
    if (dice_are_constant(allowance) && allowance->constant == 0) return false;
    if (*left == UNCOUNTED)
        *left = (int16_t)min_of(shares * roll_dice(f, by(keeper), "uses", allowance), INT16_MAX);
    return --*left <= 0;
}

/* How many times over the entry of this keeper has the uses of a battle. */
static int shares_of(Fight *f, const Uses *uses, const Creature *keeper) {
    if (!uses->for_every) return 1;
    int copies = 0;
    EACH_CREATURE(f, c, f->field.side[keeper->side]) copies += c->leader == keeper->slot;
    return (copies + uses->for_every - 1) / uses->for_every;
}

static OUT_OF_LINE void count_one_of_several(Fight *f, const Uses *uses, Creature *keeper, Charge *charge) {
    if (!(f->resources[keeper->slot].touched & uses->limit_bit))
        *charge = (Charge){
            .last_turn = LONG_AGO, .last_round = LONG_AGO, .battle_left = UNCOUNTED, .day_left = UNCOUNTED};
    if (uses->per_turn)
        charge->in_turn = (int16_t)(charge->last_turn == f->now.turn ? charge->in_turn + 1 : 1);
    if (uses->per_round)
        charge->in_round = (int16_t)(charge->last_round == f->now.round ? charge->in_round + 1 : 1);
    charge->last_turn = f->now.turn;
    charge->last_round = (int16_t)f->now.round;
    if (count_down(f, keeper, &uses->per_battle, shares_of(f, uses, keeper), &charge->battle_left))
        keeper->spent |= uses->limit_bit;
    if (count_down(f, keeper, &uses->per_day, 1, &charge->day_left)) keeper->spent |= uses->limit_bit;
}

static ALWAYS_INLINE void count_use(Fight *f, const Uses *uses, Creature *keeper) {
    Resources *resources = &f->resources[keeper->slot];
    Charge *charge = &resources->charges[set_first(uses->limit_bit)];
    if (uses->once) {
        keeper->spent |= uses->limit_bit;
        charge->day_left = uses->per_day.constant ? 0 : UNCOUNTED;
    } else {
        count_one_of_several(f, uses, keeper, charge);
    }
    resources->touched |= uses->limit_bit;
    resources->dailies_left -= (keeper->kind->paced_bits & uses->limit_bit) != 0;
    if (RARELY(resources->dailies_left <= 0)) keeper->spent |= keeper->kind->paced_bits;
}

/* Returns false if the move that it needs is wasted. A melee attack has spent its move on the way. */
bool pay_cost(Fight *f, const Ability *ability, const Scene *scene) {
    const Uses *uses = &ability->uses;
    bool has_moved = ability->attack && ability->attack->range == MELEE;
    if (uses->actions & MOVE && !has_moved && !spend_move(f, scene->self)) return false;
    if (uses->actions & INTERRUPT) {
        scene->self->has_interrupted = true;
        f->field.busy |= scene->self->bit;
    }
    if (uses->limit_bit) count_use(f, uses, keeper_of(f, uses, scene->owner));
    if (!uses->price) return true;
    int held = f->resources[scene->owner->slot].counters[uses->counter];
    set_counter(f, scene->owner, uses->counter, max_of(0, held - uses->price));
    return true;
}

static bool recharges(Fight *f, Creature *c, const Ability *ability) {
    int natural = roll_d20(f, by(c), "recharge");
    bool is_back = natural >= ability->uses.recharge;
    SAY(f, "%s rolls %d against %d+ to recharge %s: it %s", name_of(f, c), natural, ability->uses.recharge,
        ability->name, is_back ? "is back" : "stays spent");
    return is_back;
}

/* At a quick rest. */
void rest_uses(Fight *f, Creature *c) {
    Resources *resources = &f->resources[c->slot];
    EACH_SLOT(limit, resources->touched) {
        const Ability *ability = c->kind->limited.items[limit];
        Charge *charge = &resources->charges[limit];
        charge->last_turn = charge->last_round = LONG_AGO;
        charge->battle_left = UNCOUNTED;
        if (ability->uses.recharge && charge->day_left == 0 && recharges(f, c, ability))
            charge->day_left = UNCOUNTED;
    }
    resources->summons = 0;
    for (int i = 0; i < c->kind->counter_count; i++)
        if (c->kind->counters[i].resets != RESETS_DAY) set_counter(f, c, i, c->kind->counters[i].start);
}

/* As a battle of a day starts: marks what is gone for the day, and shares the rest among the battles left. */
void budget_dailies(Fight *f, Creature *c, int battles_left) {
    Resources *resources = &f->resources[c->slot];
    const Kind *kind = c->kind;
    int dailies = 0;
    for (int limit = 0; limit < kind->limited.count; limit++) {
        int left = set_has(resources->touched, limit) ? resources->charges[limit].day_left : UNCOUNTED;
        if (left == 0) c->spent |= set_of(limit);
        if (set_has(kind->paced_bits, limit))
            dailies += left == UNCOUNTED ? kind->limited.items[limit]->uses.fewest_per_day : left;
    }
    bool paces = kind->dailies == DAILIES_PACE && battles_left > 1;
    resources->dailies_left = paces ? (dailies + battles_left - 1) / battles_left : INT16_MAX;
    if (kind->dailies == DAILIES_NEVER) c->spent |= kind->daily_bits;
}
