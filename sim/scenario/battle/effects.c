/* The effects of one record, in the order in which they land. */
#include "sim/scenario/battle/build.h"

typedef struct {
    Owner *owner;
    const Record *record;
    const Context *context;
    Effect *items;
    int count;
} Effects;

static Effect *add(Effects *effects, EffectKind kind) {
    Effect *effect = ARENA_PUSH(effects->owner->build->arena, effects->items, effects->count);
    *effect = (Effect){.kind = kind, .type = effects->context->type};
    return effect;
}

static Effect *add_for_target(Effects *effects, EffectKind kind) {
    Effect *effect = add(effects, kind);
    effect->for_target = true;
    return effect;
}

static Dice dice_of_key(const Effects *effects, int key) {
    return read_dice(effects->owner, effects->record->values[key], setting_at(effects->record, key));
}

static void add_scaling(Effects *effects, int word) {
    static const int HALVES[] = {0, 1, 4};
    add(effects, EFFECT_SCALE_BLOW)->halves = HALVES[word];
}

static void read_blow_changes(Effects *effects) {
    const Record *record = effects->record;
    const Context *context = effects->context;
    bool has_blow = context->role == AS_TRIGGER || event_has_roll(context->event);
    for (int key = KEY_REROLL; key <= KEY_TAKE && !has_blow; key++)
        if (record->values[key])
            COMPLAIN_OF_KEY(effects->owner, record->values[key],
                            "`%s` changes an attack roll or its damage, so it needs a "
                            "trigger, or an event such as `hits` or `is hit`",
                            record->values[key]->key);
    if (record_flag(record, KEY_REROLL)) add(effects, EFFECT_REROLL);
    if (record->values[KEY_NUDGE])
        add(effects, EFFECT_NUDGE)->amount.constant = record_integer(record, KEY_NUDGE);
    if (record->values[KEY_DEFENSE])
        add(effects, EFFECT_DEFENSE)->defense = (Stat)record_word(record, KEY_DEFENSE);
    bool even_a_miss = record_stand_in(record, KEY_CRIT) >= 0;
    if (even_a_miss || record_flag(record, KEY_CRIT)) add(effects, EFFECT_CRIT)->even_a_miss = even_a_miss;
    if (record->values[KEY_NEGATE])
        add(effects, EFFECT_NEGATE)->only_the_hit = record_word(record, KEY_NEGATE);
    if (record->values[KEY_EXTRA_DAMAGE]) {
        Effect *effect = add(effects, EFFECT_EXTRA_DAMAGE);
        effect->amount = read_hit_points(effects->owner, record, KEY_EXTRA_DAMAGE);
        effect->has_own_type = record->values[KEY_TYPE];
    }
    if (record->values[KEY_DEAL]) add_scaling(effects, record_word(record, KEY_DEAL));
    int scale = record_stand_in(record, KEY_TAKE);
    if (scale >= 0)
        add_scaling(effects, scale);
    else if (record->values[KEY_TAKE])
        add(effects, EFFECT_SOAK)->amount = read_hit_points(effects->owner, record, KEY_TAKE);
}

static void read_prevention(Effects *effects) {
    const Node *node = effects->record->values[KEY_PREVENT];
    if (!node) return;
    if (effects->context->event != EVENT_WOULD_TAKE_DAMAGE)
        COMPLAIN_OF_KEY(effects->owner, node,
                        "`prevent` needs the event `would take damage`; with `is hit`, use `take`");
    add(effects, EFFECT_PREVENT)->amount = read_hit_points(effects->owner, effects->record, KEY_PREVENT);
}

static void read_movement(Effects *effects) {
    const Record *record = effects->record;
    if (record->values[KEY_INITIATIVE])
        add_for_target(effects, EFFECT_INITIATIVE)->amount = dice_of_key(effects, KEY_INITIATIVE);
    bool from_target = record_stand_in(record, KEY_POP_FREE) >= 0;
    if (from_target || record_flag(record, KEY_POP_FREE))
        add(effects, EFFECT_POP_FREE)->from_target = from_target;
    if (record_flag(record, KEY_DISENGAGE)) add(effects, EFFECT_DISENGAGE);
    bool on_foot = record_stand_in(record, KEY_ENGAGE) >= 0;
    bool engages = on_foot || record_flag(record, KEY_ENGAGE);
    if (engages) add_for_target(effects, EFFECT_ENGAGE)->on_foot = on_foot;
    if (engages && effects->owner->is_army)
        COMPLAIN_OF_KEY(effects->owner, record->values[KEY_ENGAGE],
                        "an army is not on the field, so it engages nobody");
    if (record_flag(record, KEY_FLEE)) add(effects, EFFECT_FLEE);
}

static void read_redirection(Effects *effects) {
    if (!record_flag(effects->record, KEY_REDIRECT)) return;
    if (effects->context->event != EVENT_WOULD_BE_ATTACKED)
        COMPLAIN_OF_KEY(effects->owner, effects->record->values[KEY_REDIRECT],
                        "`redirect` needs the event `would be attacked`");
    add(effects, EFFECT_REDIRECT);
}

static void read_counter_changes(Effects *effects, int key, EffectKind kind) {
    Owner *owner = effects->owner;
    const Node *changes = effects->record->values[key];
    if (!changes) return;
    Setting item = setting_of_item(setting_at(effects->record, key));
    EACH_CHILD(change, changes) {
        int counter = counter_named(owner->kind, change->key);
        if (counter < 0 && !names_match(change->key, "escalation")) {
            const char *names[MAX_COUNTERS + 1] = {"escalation"};
            for (int i = 0; i < owner->kind->counter_count; i++) names[i + 1] = owner->kind->counters[i].name;
            COMPLAIN_OF_KEY(
                owner, change, "`%s` is not one of the `counters` of %s; %s", change->key, owner->kind->name,
                name_advice(owner->build->arena, names, owner->kind->counter_count + 1, change->key));
        } else if (shape_check(change, &item, owner->build->problems)) {
            Effect *effect = add(effects, kind);
            effect->counter = counter < 0 ? COUNTER_ESCALATION : counter;
            effect->amount = read_dice(owner, change, &item);
        }
    }
}

static void read_removal(Effects *effects) {
    const Node *names = effects->record->values[KEY_REMOVE];
    Owner *owner = effects->owner;
    if (!names) return;
    Removal *removal = ARENA_NEW(owner->build->arena, Removal, 1);
    add(effects, EFFECT_REMOVE)->removes = removal;
    EACH_CHILD(item, names) {
        const char *name = read_text(&owner->reader, item, setting_at(effects->record, KEY_REMOVE));
        if (names_match(name, "conditions"))
            removal->labels |= ALL_CONDITIONS;
        else if (names_match(name, "ongoing"))
            removal->ongoing = true;
        else if (*name)
            label_test(owner, name, item->place, &removal->labels);
    }
}

static Until until_for(const Effects *effects, const Lasting *what) {
    if (effects->context->until >= 0) return (Until)effects->context->until;
    if (what->condition == CONDITION(GRABBED)) return UNTIL_BATTLE_ENDS;
    return what->condition == CONDITION(LAST_GASP) ? UNTIL_HARD_SAVE : UNTIL_SAVE;
}

static Effect *add_lasting(Effects *effects, EffectKind kind, const Lasting *what, bool for_target) {
    Effect *effect = add(effects, kind);
    effect->for_target = for_target;
    effect->lasting = what;
    effect->until = until_for(effects, what);
    const Node *blamed =
        effects->record->values[KEY_UNTIL] ? effects->record->values[KEY_UNTIL] : effects->record->node;
    bool timed_by_me = effect->until == UNTIL_MY_TURN_ENDS || effect->until == UNTIL_MY_TURN_STARTS;
    if (effects->owner->is_army && (timed_by_me || lasting_grips(what)))
        COMPLAIN(effects->owner, blamed,
                 "an army has no turn and grabs nobody; use `its next turn` or a save");
    if (effect->until == UNTIL_USED && (kind == EFFECT_ONGOING || what->condition & ~ROLL_CONDITIONS))
        COMPLAIN(effects->owner, blamed, "`until: used` is for what changes a roll, which being %s does not",
                 what->name);
    return effect;
}

static void read_lastings(Effects *effects) {
    const Record *record = effects->record;
    Owner *owner = effects->owner;
    if (record->values[KEY_ONGOING])
        add_lasting(effects, EFFECT_ONGOING, ongoing_damage(owner, effects->context), true)->amount =
            read_hit_points(owner, record, KEY_ONGOING);
    if (record->values[KEY_CONDITION])
        EACH_CHILD(name, record->values[KEY_CONDITION]) {
            if (!*read_text(&owner->reader, name, setting_at(record, KEY_CONDITION))) continue;
            const Lasting *what = read_condition(owner, name, record->values[KEY_AGAINST]);
            if (what && record_flag(record, KEY_WHILE_ENGAGED)) {
                if (!what->condition || what->is_limited)
                    COMPLAIN(owner, name,
                             "`while_engaged` is for one of the game's own conditions, with no `against`");
                what = held_while_engaged(owner, what);
            }
            if (what) add_lasting(effects, EFFECT_LASTING, what, true);
        }
    if (record->values[KEY_MODIFY])
        add_lasting(effects, EFFECT_LASTING, read_modifier(owner, record, effects->context), false);
}

static void read_healing(Effects *effects) {
    const Record *record = effects->record;
    if (record_stand_in(record, KEY_RECOVER) >= 0)
        add(effects, EFFECT_RECOVER_FREE);
    else if (record->values[KEY_RECOVER])
        add(effects, EFFECT_RECOVER)->amount = dice_of_key(effects, KEY_RECOVER);
    if (record->values[KEY_HEAL])
        add(effects, EFFECT_HEAL)->amount = read_hit_points(effects->owner, record, KEY_HEAL);
    if (record->values[KEY_TEMP_HP])
        add(effects, EFFECT_TEMP_HP)->amount = read_hit_points(effects->owner, record, KEY_TEMP_HP);
}

static void read_granted_attack(Effects *effects, const Ability *ability) {
    Owner *owner = effects->owner;
    const Node *name = effects->record->values[KEY_ATTACK];
    if (!name) return;
    Effect *effect = add(effects, EFFECT_ATTACK);
    effect->in_melee =
        names_match(name->text, "basic melee") && !node_get(owner->attacks.nodes, "basic_melee");
    if (effect->in_melee || names_match(name->text, "basic")) return;
    if (ability->to.group >= TO_ALLIES)
        COMPLAIN(owner, name, "allies make their own basic attacks; write `attack: basic`");
    int index = section_find(owner, &owner->attacks, name, "attacks");
    if (index < 0) return;
    effect->attack = &owner->made_attacks[index];
    if (owner->presence == KEPT) owner->granted_attacks |= set_of(index);
}

static bool is_for_a_creature(const Effect *effect) {
    return effect->kind > EFFECT_ADD && effect->kind < EFFECT_SUMMON;
}

static bool is_harmful(const Effect *effect) {
    return effect->for_target && (effect->kind != EFFECT_LASTING || effect->lasting->condition);
}

static void summarise(const Effects *effects, Ability *ability) {
    bool uses_recoveries = false;
    bool has_recipients = effects->context->has_recipients || ability->to.group != TO_DEFAULT;
    ability->effects = effects->items;
    ability->effect_count = effects->count;
    ability->only_targets = effects->count > 0;
    for (int i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->items[i];
        Moment moment = effect->kind <= EFFECT_NEGATE ? AT_REROLL
                        : effect->kind < EFFECT_SET   ? BEFORE_DAMAGE
                                                      : AFTER_DAMAGE;
        if (moment < ability->moment) ability->moment = moment;
        ability->harms |= is_harmful(effect);
        ability->concerns_target |= effect->for_target || effect->kind < EFFECT_SET;
        ability->only_targets &= effect->for_target;
        ability->heals |= effect->kind >= EFFECT_RECOVER && effect->kind <= EFFECT_HEAL;
        uses_recoveries |= effect->kind == EFFECT_RECOVER || effect->kind == EFFECT_RECOVER_FREE;
        bool is_for_the_army = ability->to.group == TO_SELF || (!has_recipients && !is_harmful(effect));
        if (effects->context->role == AS_ARMY_ROW && is_for_a_creature(effect) && is_for_the_army)
            COMPLAIN(effects->owner, effects->record->node,
                     "`%s` needs a `to`, such as `worst-off ally`: an army is not on the field",
                     ability->name);
    }
    ability->recovers = uses_recoveries && (has_recipients || !ability->concerns_target);
}

void read_effects(Owner *owner, const Record *record, const Context *context, Ability *ability) {
    Effects effects = {owner, record, context};
    const Node *const *values = record->values;
    read_blow_changes(&effects);
    read_prevention(&effects);
    read_counter_changes(&effects, KEY_SET, EFFECT_SET);
    read_counter_changes(&effects, KEY_ADD, EFFECT_ADD);
    read_removal(&effects);
    if (values[KEY_SAVE]) add(&effects, EFFECT_SAVE)->amount = dice_of_key(&effects, KEY_SAVE);
    if (values[KEY_DAMAGE])
        add_for_target(&effects, EFFECT_DAMAGE)->amount = read_hit_points(owner, record, KEY_DAMAGE);
    read_lastings(&effects);
    read_healing(&effects);
    if (values[KEY_DRAIN]) add_for_target(&effects, EFFECT_DRAIN)->amount = dice_of_key(&effects, KEY_DRAIN);
    if (record_flag(record, KEY_KILL)) add_for_target(&effects, EFFECT_KILL);
    read_movement(&effects);
    read_redirection(&effects);
    if (record_flag(record, KEY_ACT)) add(&effects, EFFECT_ACT);
    ability->repeats = record_flag(record, KEY_REPEATS);
    if (values[KEY_SUMMON]) add(&effects, EFFECT_SUMMON)->summoned = summons_named(owner, values[KEY_SUMMON]);
    read_granted_attack(&effects, ability);
    summarise(&effects, ability);
}
