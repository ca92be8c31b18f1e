/* What each file of rules offers the others. */
#pragma once

#include "core/battle/luck.h"

typedef struct {
    int count;
    uint8_t slots[MAX_CREATURES];
} Targets;

/* One use of an attack against the targets picked for it. Its damage is rolled once for them all. */
typedef struct {
    Creature *attacker;
    const Attack *attack;
    const Ability *granted_by; /* the record that it may not set off again */
    const Targets *targets;    /* NULL where there is only the one */
    int32_t damage, miss;
    bool opportunity;
    bool last_act; /* made as the attacker goes down */
    bool strayed;
    bool whole_action; /* a standard action that is this one roll */
} Swing;

/* What an attack roll needs, worked out before the d20 falls. */
typedef struct {
    int bonus, defense;
    int hit_from, crit_from;
    int extra_die; /* as STAT_ROLL */
} RollTerms;

/* What reactions make of a blow. */
typedef struct {
    int32_t extra_damage, soak;
    int32_t other_damage; /* extra damage of another type, which has met its own resistance */
    int doublings, halvings;
    bool cancelled, touches_damage;
    bool reroll, is_rerolled, is_negated;
} BlowChanges;

/* One attack roll against one target. */
typedef struct {
    const Swing *swing;
    Creature *target;
    Facts facts; /* of its range and its defense */
    Stat vs;
    bool finishing; /* the whole turn is spent on a helpless target */
    BlowChanges changes;
    RollTerms terms;
    int natural;
    int lower_die; /* of two; else 0 */
    Outcome outcome;
    Rolls roll; /* the outcome and the natural roll, as one bit */
} Blow;

/* Who is who while a record is read. */
typedef struct {
    Creature *self;
    Creature *owner;             /* whose uses and counters it draws on: self, but for a status's traits */
    Creature *target, *attacker; /* NULL where there is none */
    Blow *blow;
    bool going_down; /* self has just gone down, and may still make a last attack */
} Scene;

/* A record that has been read, found to hold and paid for, and is still to take effect. */
typedef struct {
    const Ability *ability;
    Scene scene;
    Set chosen; /* whom `to` picked; empty without it */
    int landed; /* how many of its effects have */
} Decision;

typedef struct {
    int count;
    Decision items[MAX_RECORDS_AT_ONCE];
} Decisions;

static inline Scene scene_of(Creature *self) { return (Scene){.self = self, .owner = self}; }

static ALWAYS_INLINE bool aim_at(Targets *targets, const Creature *target) {
    targets->count = 1;
    targets->slots[0] = target->slot;
    return true;
}

static inline Set set_of_targets(const Targets *targets) {
    Set set = 0;
    for (int i = 0; i < targets->count; i++) set |= set_of(targets->slots[i]);
    return set;
}

static inline const Attack *granted_attack(const Effect *effect, const Scene *scene) {
    const Kind *kind = scene->self->kind;
    return effect->attack ? effect->attack : effect->in_melee ? kind->opportunity : kind->basic;
}

/* Those among its recipients who make a record's attack for themselves. The rest are attacked. */
static inline Set allies_called_on(const Fight *f, const Decision *decision) {
    const Creature *self = decision->scene.self;
    Set allies = decision->chosen & f->field.side[self->side] & ~self->bit;
    return decision->ability->to.group == TO_CREATURES ? 0 : allies;
}

static ALWAYS_INLINE int kept_bonus(const Fight *f, const Creature *attacker, int printed) {
    return printed + attacker->stats[STAT_ATTACK] + (f->now.escalation & attacker->escalates);
}

static inline Outcome judge_roll(RollTerms terms, int natural) {
    return (Outcome)((natural >= terms.hit_from) + (natural >= terms.crit_from));
}

/* Arithmetic rather than a branch: hit or miss cannot be predicted. */
static ALWAYS_INLINE int32_t plain_damage(const Swing *swing, Outcome outcome, int natural) {
    return swing->damage * (int)outcome + (swing->miss & -((outcome == MISS) & (natural > 1)));
}

/* Leaves the terms and the roll unset. */
static ALWAYS_INLINE void open_blow(Blow *blow, const Swing *swing, Creature *target) {
    blow->swing = swing;
    blow->target = target;
    blow->facts = swing->attack->facts;
    blow->vs = swing->attack->vs;
    blow->finishing = false;
    blow->changes = (BlowChanges){0};
}

static inline void set_roll(Blow *blow, int natural, Outcome outcome) {
    blow->natural = natural;
    blow->outcome = outcome;
    blow->roll = ROLL(outcome, natural);
}

static inline void scale_blow(Blow *blow, int halves) {
    blow->changes.cancelled |= halves == 0;
    blow->changes.halvings += halves == 1;
    blow->changes.doublings += halves > 1;
}

/* A natural 1 stays a 1, and nothing else becomes one. */
static inline int nudged(const Blow *blow, int by) {
    return blow->natural == 1 ? 1 : max_of(2, min_of(blow->natural + by, 20));
}

/* day.c */
RULE bool play_day(const void *rules, Trial *trial, int64_t *row);

/* battle.c */
RULE void set_the_field(Fight *f, const Battle *battle, uint64_t battle_key);
RULE void play_battle(Fight *f);
COLD_RULE Set bring_in(Fight *f, const Kind *kind, int count);
RULE void move_escalation(Fight *f, int change);
COLD_RULE void stop_on_fault(Fight *f, const Creature *culprit, const char *ability, const char *what);

/* initiative.c */
HOT_RULE void roll_initiative(Fight *f);
RULE Set ambushers(Fight *f);
COLD_RULE void shift_initiative(Fight *f, Creature *c, int change);
COLD_RULE void sort_order(Fight *f, int from_place);

/* turn.c */
COLD_RULE void take_turns(Fight *f, Set places);
COLD_RULE void take_extra_action(Fight *f, Creature *self);

/* targeting.c */
HOT_RULE Creature *pick_one(Fight *f, Creature *picker, Pick pick, Set candidates);
RULE void pick_several(Fight *f, Creature *picker, Pick pick, Set candidates, int count, Targets *targets);
RULE Set group_of(Fight *f, const Ability *ability, const Scene *scene);
RULE Set pick_set_for(Fight *f, const Ability *ability, Creature *picker, Set candidates);
RULE void pick_for(Fight *f, const Ability *ability, Creature *picker, Set candidates, Targets *targets);

/* movement.c */
HOT_RULE void engage(Fight *f, Creature *self, Creature *enemy);
RULE void separate(Fight *f, Creature *self, Set from);
RULE bool can_move(const Fight *f, const Creature *self);
RULE bool spend_move(Fight *f, Creature *self);
HOT_RULE Creature *step_up(Fight *f, Creature *self, Pick pick, Set candidates);
HOT_RULE Creature *close_with(Fight *f, Creature *self, Pick pick, Set candidates);
RULE Creature *charge(Fight *f, Creature *self, Pick pick, Set candidates);
COLD_RULE void engage_at_once(Fight *f, Creature *self, Creature *enemy, bool on_foot);
COLD_RULE void flee(Fight *f, Creature *self);
COLD_RULE void try_to_disengage(Fight *f, Creature *self);
COLD_RULE void disengage_at_once(Fight *f, Creature *self);
COLD_RULE void draw_opportunity_attacks(Fight *f, Creature *self, Set from);

static inline void engage_quietly(Creature *self, Creature *enemy) {
    self->engaged |= enemy->bit;
    enemy->engaged |= self->bit;
}

/* attack.c */
HOT_RULE void take_attack_action(Fight *f, Creature *self, Situation situation);
COLD_RULE void stunt_and_attack(Fight *f, Creature *self, const Attack *routine, Creature *target);
COLD_RULE bool attack_with_any(Fight *f, Creature *self, Abilities attacks);
COLD_RULE void attack_an_ally(Fight *f, Creature *self);
RULE bool take_aim(Fight *f, Creature *self, const Attack *attack, Targets *targets);
RULE Set free_attack_candidates(Fight *f, const Scene *scene, const Attack *attack, Set named);
COLD_RULE void make_free_attack(Fight *f, const Scene *scene, const Attack *attack, Set named,
                                const Ability *granted_by);
RULE void roll_once(Fight *f, Swing swing, Creature *target);

static ALWAYS_INLINE Abilities attacks_open_to(const Creature *self) {
    return RARELY(has(self, HAMPERED)) ? self->kind->basic_only : self->kind->standard_attacks;
}

/* roll_terms.c */
HOT_RULE RollTerms roll_terms(Fight *f, Blow *blow);
HOT_RULE RollTerms plain_terms(const Fight *f, const Swing *swing, const Creature *target);
COLD_RULE void switch_defense(Fight *f, Blow *blow, Stat defense);
RULE int edge_against(Fight *f, const Creature *attacker, const Creature *target, LastingKind kind);

/* plain_blows.c */
HOT_RULE bool strike_once(Fight *f, Creature *attacker, const Attack *attack, Creature *target);
COLD_RULE void swing_at(Fight *f, Swing *swing, const Targets *targets);

/* strike.c */
HOT_RULE void roll_damage(Fight *f, Swing *swing);
COLD_RULE void strike_with_care(Fight *f, const Swing *swing, Creature *target);
COLD_RULE void resolve_after_all(Fight *f, const Swing *swing, Creature *target, int natural);
RULE int32_t blow_damage(const Blow *blow);
RULE int32_t resisted(const Creature *victim, DamageType type, const Blow *blow, int32_t amount);

/* modifiers.c */
typedef struct {
    int32_t stats[STAT_COUNT];
    unsigned bans;
    Conditions conditions; /* those that it has against this opponent only */
} Adjustment;
HOT_RULE void take_in(Fight *f, Creature *c, const Active *active);
RULE void refresh_stats(Fight *f, Creature *c);
RULE int attack_penalty(Conditions conditions);
RULE int defense_penalty(Conditions conditions);
RULE void adjust(Fight *f, Creature *c, Stats wanted, Creature *opponent, Blow *blow, Adjustment *adjustment);
RULE int stat_for_roll(Fight *f, Creature *c, Stat stat, Creature *opponent);
COLD_RULE unsigned bans_on(Fight *f, Creature *c, Creature *opponent);

static inline bool cannot(Fight *f, Creature *c, Ban ban, Creature *opponent) {
    return RARELY(c->situational & STAT(STAT_BANS)) && bans_on(f, c, opponent) >> ban & 1;
}

/* harm.c */
HOT_RULE void hurt(Fight *f, Creature *victim, int32_t amount, DamageType type, Creature *cause, Blow *blow);
HOT_RULE bool wound(Fight *f, Creature *victim, int32_t amount, DamageType type, Creature *cause);
RULE void cheat_death(Fight *f, Creature *c);
COLD_RULE void leave_the_battle(Fight *f, Creature *c);
COLD_RULE void kill_outright(Fight *f, Creature *victim, Creature *cause);

/* healing.c */
COLD_RULE Situation need_of_healing(Fight *f, const Creature *self);
RULE void heal(Fight *f, Creature *c, int32_t amount);
RULE void spend_recovery(Fight *f, Creature *c);
RULE void use_recovery(Fight *f, Creature *c);
RULE void heal_as_recovery(Fight *f, Creature *c);
COLD_RULE bool make_death_save(Fight *f, Creature *hero);
COLD_RULE bool try_to_rally(Fight *f, Creature *hero);

/* lasting.c */
COLD_RULE Active *apply_lasting(Fight *f, Creature *holder, const Lasting *what, Until until,
                                Creature *source, int32_t amount);
RULE void apply_condition(Fight *f, Creature *holder, Condition condition, Until until, Creature *source);
RULE void end_active(Fight *f, Creature *holder, int index);
RULE void remove_lasting(Fight *f, Creature *holder, Labels labels, bool ongoing);
RULE const Active *find_condition(const Fight *f, const Creature *holder, Condition condition);
RULE bool holds_kind(const Fight *f, const Creature *holder, LastingKind kind);
COLD_RULE void release_grips(Fight *f);
COLD_RULE void start_clock(Fight *f, Creature *clock);
COLD_RULE void stop_clock(Fight *f, Creature *clock);

/* saves.c */
RULE int roll_save(Fight *f, Creature *c, const char *purpose, int modifier, int needed);
COLD_RULE void take_ongoing_damage(Fight *f, Creature *c);
COLD_RULE void save_against_effects(Fight *f, Creature *c, int most);

/* guards.c */
COLD_RULE bool guards_hold(Fight *f, const Guards *guards, const Scene *scene);
COLD_RULE Set those_passing(Fight *f, const Guards *guards, const Scene *scene, Set candidates);

static ALWAYS_INLINE Facts facts_for(const Fight *f, const Creature *owner, const Blow *blow) {
    return f->now.facts | owner->counter_facts | (blow ? blow->facts : NO_ATTACK_UNDER_WAY);
}

static ALWAYS_INLINE uint64_t marks_against(const Fight *f, const Ability *ability, const Creature *owner,
                                            const Blow *blow) {
    Rolls rolls = blow ? blow->roll & ~ability->rolls : 0;
    return (ability->ruled_out_by & facts_for(f, owner, blow)) | (ability->uses.limit_bit & owner->spent) |
           rolls;
}

/* A quick look, that comes before any closer one. */
static ALWAYS_INLINE bool is_ruled_out(const Fight *f, const Ability *ability, const Creature *owner,
                                       const Blow *blow) {
    return marks_against(f, ability, owner, blow);
}

static ALWAYS_INLINE bool is_ruled_out_in(const Fight *f, const Ability *action, const Creature *self,
                                          Situation situation) {
    return marks_against(f, action, self, NULL) | (action->unsuited_to & situation);
}

/* Stale once anything has happened. */
static inline Situation situation_of(Fight *f, const Creature *self) {
    Situation minds = self->kind->minds;
    if (!minds) return 0;
    Situation situation = fact_of(ENEMIES_GAUGE, set_count(enemies_of(f, self))) |
                          fact_of(ENGAGED_GAUGE, set_count(engaged_with(f, self)));
    return minds & (facts_of_gauge(HEALTH_GAUGE) | facts_of_gauge(FRIENDS_HEALTH_GAUGE))
               ? situation | need_of_healing(f, self)
               : situation;
}

static ALWAYS_INLINE bool holds_beyond_facts(Fight *f, const Ability *ability, const Scene *scene) {
    return !ability->beyond_facts.count || guards_hold(f, &ability->beyond_facts, scene);
}

static ALWAYS_INLINE bool when_holds(Fight *f, const Ability *ability, const Scene *scene) {
    return !(ability->ruled_out_by & facts_for(f, scene->owner, scene->blow)) &&
           holds_beyond_facts(f, ability, scene);
}

static ALWAYS_INLINE Set passing_only(Fight *f, const Ability *ability, const Scene *scene, Set candidates) {
    if (ability->recovers) candidates &= f->field.with_recoveries;
    return ability->only.count ? those_passing(f, &ability->only, scene, candidates) : candidates;
}

/* uses.c */
RULE void reset_resources(Fight *f, Creature *c);
RULE void reset_counters(Fight *f, Creature *c, Resets when);
RULE bool can_afford(Fight *f, const Ability *ability, const Scene *scene);
RULE bool pay_cost(Fight *f, const Ability *ability, const Scene *scene);
RULE void rest_uses(Fight *f, Creature *c);
RULE void budget_dailies(Fight *f, Creature *c, int battles_left);

static ALWAYS_INLINE bool can_pay(Fight *f, const Ability *ability, const Scene *scene) {
    return ability->is_free || can_afford(f, ability, scene);
}

static ALWAYS_INLINE bool pay(Fight *f, const Ability *ability, const Scene *scene) {
    return ability->is_free || pay_cost(f, ability, scene);
}

/* For a record that is not ruled out. */
static ALWAYS_INLINE bool is_ready(Fight *f, const Ability *ability, const Scene *scene) {
    return ability->is_ready_at_once || ((ability->is_affordable || can_afford(f, ability, scene)) &&
                                         holds_beyond_facts(f, ability, scene));
}

/* abilities.c: these take records that are not ruled out */
RULE bool decide(Fight *f, const Ability *ability, const Scene *scene, Decisions *decisions);
COLD_RULE bool use_ability(Fight *f, const Ability *ability, const Scene *scene);
RULE bool enter_chain(Fight *f, const Creature *self, const Ability *ability);

/* effects.c */
COLD_RULE void land_early_effects(Fight *f, Decision *decision);
HOT_RULE void land_all(Fight *f, Decisions *decisions);

static ALWAYS_INLINE void land_early_part(Fight *f, Decision *decision) {
    if (decision->landed < decision->ability->early_effects) land_early_effects(f, decision);
}

/* events.c */
COLD_RULE void announce(Fight *f, Event event, Creature *subject, Creature *other, Blow *blow,
                        Decisions *deferred);
RULE void announce_to_all(Fight *f, Event event);

static ALWAYS_INLINE void happens(Fight *f, Event event, Creature *subject, Creature *other, Blow *blow) {
    if (RARELY(f->field.watched[event] & subject->bit)) announce(f, event, subject, other, blow, NULL);
}

/* variants/honorable.c */
RULE void fall(Fight *f, Creature *c);
COLD_RULE bool commits_foul(Fight *f, Creature *self);
RULE Set within_healing_reach(const Fight *f, const Creature *healer, Set side);

/* variants/mass_combat.c */
RULE void muster_armies(Fight *f);
COLD_RULE void roll_army_dice(Fight *f);
RULE void note_big_kill(Fight *f, const Creature *victim);
RULE void note_stunt_landed(Fight *f, const Creature *stunter);

/* variants/stunts.c */
HOT_RULE bool tries_a_stunt(Fight *f, Creature *self);
COLD_RULE bool perform_stunt(Fight *f, Creature *self, Creature *target);
RULE StuntCheck stunt_check(Fight *f, Creature *self, Creature *target, Stunt stunt);

/* variants/risks.c */
RULE void run_risk(Fight *f, Creature *self, Creature *target);

/* variants/ability_checks.c */
RULE int ability_bonus(Fight *f, Creature *monster, AbilityScore score);
