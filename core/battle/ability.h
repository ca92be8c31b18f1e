/* The ability record, as a plan holds it: powers, traits, triggers, attacks and mass combat rows. */
#pragma once

#include "core/battle/facts.h"
#include "core/dice.h"
#include "core/share.h"

#include <stdbool.h>

enum { MAX_LIMITED_USES = 64, MAX_COUNTERS = 8, MAX_RECORDS_AT_ONCE = 64 };

typedef struct Ability Ability;
typedef struct Attack Attack;
typedef struct Kind Kind;

typedef struct {
    const Ability **items;
    int count;
} Abilities;

/* The moments of an attack roll at which a record can be read. */
typedef enum BYTE_SIZED { AT_REROLL, BEFORE_DAMAGE, AFTER_DAMAGE, MOMENT_COUNT } Moment;

typedef enum BYTE_SIZED {
    EVENT_ATTACKS, /* + a Moment; `hits` and `misses` are this with fewer rolls */
    EVENT_IS_ATTACKED = EVENT_ATTACKS + MOMENT_COUNT,
    EVENT_TAKES_DAMAGE = EVENT_IS_ATTACKED + MOMENT_COUNT,
    EVENT_WOULD_TAKE_DAMAGE,
    EVENT_BECOMES_STAGGERED,
    EVENT_WOULD_BE_ATTACKED,
    EVENT_GOES_DOWN,
    EVENT_DROPS_TARGET,
    EVENT_MAKES_SAVE,
    EVENT_FAILS_SAVE,
    EVENT_ENGAGES,
    EVENT_DISENGAGES,
    EVENT_FAILS_DISENGAGE,
    EVENT_STARTS_TURN,
    EVENT_ENDS_TURN,
    EVENT_RALLIES,
    EVENT_USES_RECOVERY,
    EVENT_BATTLE_STARTS,
    EVENT_ROUND_STARTS,
    EVENT_ESCALATION_RISES,
    EVENT_COUNT,
    NO_EVENT = EVENT_COUNT,
} Event;

static inline bool event_has_roll(Event event) { return event < EVENT_TAKES_DAMAGE; }
static inline bool event_may_have_attack(Event event) { return event <= EVENT_DROPS_TARGET; }

typedef enum BYTE_SIZED { OF_ME, OF_ALLY, OF_ENEMY, OF_ENGAGED_ENEMY } Relation;

typedef enum BYTE_SIZED {
    /* About a creature. */
    TEST_LABEL,
    TEST_STAGGERED,
    TEST_HURT,
    TEST_STANDING,
    TEST_DYING,
    TEST_FALLEN,
    TEST_TAKING_ONGOING,
    TEST_ENGAGED,
    TEST_FREE,
    TEST_ENGAGED_WITH_ME,
    TEST_ENGAGED_WITH_ALLY,
    TEST_GRABBED_BY_ME,
    TEST_GRABBING,
    TEST_ENGAGED_WITH_TARGET,
    TEST_SLOWER_THAN_ME,
    TEST_ME,
    TEST_KIN_ENGAGED,
    TEST_FOREMOST,
    TEST_RESISTS,
    TEST_HAS_ACTED,
    TEST_PASSES_SAVE,
    TEST_HEALTH_AT_MOST,
    TEST_HEALTH_AT_LEAST,
    TEST_MOB_AT_MOST,
    TEST_MOB_AT_LEAST,
    TEST_HP,
    TEST_RECOVERIES,
    TEST_LEVEL,
    TEST_ENEMIES_ENGAGED,
    /* About the battle. */
    TEST_ESCALATION,
    TEST_ROUND,
    TEST_ENEMIES,
    TEST_ALLIES,
    TEST_ALLIES_DOWN,
    TEST_SUMMONS,
    TEST_COUNTER,
    TEST_MY_TURN,
    TEST_OUTNUMBERS,
    TEST_SAVE_AGAINST,
    TEST_SAVE_AGAINST_ONGOING,
    TEST_CHANCE,
    TEST_CHANCE_BY_ESCALATION,
    /* About the attack under way. */
    TEST_ROLL,
    TEST_LOWER_DIE,
    TEST_RANGE,
    TEST_VS,
    TEST_DAMAGE_TYPE,
    TEST_OPPORTUNITY,
    TEST_LIMITED,
    TEST_BASIC,
    TEST_BEATS,
    TEST_ABOVE_SCORE,
    TEST_TARGETS,
    TEST_FIRST_TARGET,
    TEST_USING,
} Test;

static inline bool test_is_of_creature(Test test) { return test < TEST_ESCALATION; }
static inline bool test_is_of_attack(Test test) { return test >= TEST_ROLL; }

/* Whom a guard is about: by default me, or in `only` the candidate. */
typedef enum BYTE_SIZED { ABOUT_DEFAULT, ABOUT_TARGET, ABOUT_ATTACKER } About;

/* The first bit refuses odd numbers, and the second even ones. */
typedef enum BYTE_SIZED { ANY_PARITY, EVEN, ODD } Parity;

typedef struct {
    int32_t low, high;
    Parity parity;
} Amount;

static inline bool amount_holds(Amount amount, int32_t value) {
    return (value >= amount.low) & (value <= amount.high) & !(amount.parity >> (~value & 1) & 1);
}

typedef struct {
    Test test;
    About about;
    bool negated;
    bool or_next; /* the next guard is an alternative to this one */
    int index;    /* of a counter, range, defense, score or damage type; a save's difficulty; a die's sides */
    union {
        Amount amount;
        Share share;
        uint64_t bits; /* labels, rolls, or the key of an attack's name */
    };
    Labels kin; /* whom TEST_KIN_ENGAGED counts, and among whom TEST_FOREMOST looks */
} Guard;

typedef struct {
    const Guard *items;
    int count;
} Guards;

typedef enum BYTE_SIZED {
    TO_DEFAULT,
    TO_SELF,
    TO_TARGET,
    TO_ATTACKER,
    TO_ENEMIES,
    TO_CREATURES, /* of either side, but for me */
    TO_ALLIES,
    TO_MY_SIDE
} Group;
typedef enum BYTE_SIZED {
    PICK_WEAKEST,
    PICK_STRONGEST,
    PICK_FIRST,
    PICK_RANDOM,
    PICK_WORST_OFF,
    PICK_NEAREST,
    PICK_AS_USUAL
} Pick;

typedef struct {
    Group group;
    Pick pick;
    bool all, engaged, other;
    Dice count;
} To;

typedef enum { STANDARD = 1, QUICK = 2, MOVE = 4, INTERRUPT = 8, TRIGGERED = 16 } Action;

typedef struct {
    uint64_t limit_bit; /* its place among its creature's limited uses; 0 if it is not limited */
    uint8_t actions;
    int8_t counter; /* `spend 1 ki` */
    bool shared;
    bool once; /* in a battle or in a day, and that is its only limit */
    int price;
    Dice per_day, per_battle; /* a constant 0 is no limit */
    int per_turn, per_round;
    int recharge; /* the roll that brings back its one use of the day, or 0 */
    int fewest_per_day;
    int for_every; /* so many of its entry have the uses of a battle once more between them; or 0 */
    bool not_twice_running, urgent;
} Uses;

typedef struct {
    Stat stat;
    Dice amount;
} Modifier;

typedef struct {
    const Modifier *items;
    int count;
    Stats stats;
    unsigned bans; /* a bit for each Ban */
    bool steady;   /* constant, so that a creature can keep the sum */
} Modifiers;

typedef enum BYTE_SIZED {
    LASTING_PLAIN,
    LASTING_ONGOING,
    LASTING_AIM,
    LASTING_EXPLOIT,
    LASTING_HOLD
} LastingKind;

/* Something that stays on a creature for a time: a condition, a status, a modifier, ongoing damage. */
typedef struct {
    uint64_t identity; /* a creature holds one of each */
    Labels label;
    Conditions condition;
    LastingKind kind;
    bool is_limited;          /* to opponents that bear `against` */
    bool while_engaged;       /* with its source */
    bool is_simple;           /* holding it changes no more than labels, conditions, upkeep and `sums` */
    int16_t sums[STAT_COUNT]; /* its modifiers, if it is simple */
    int most_stacks;          /* how often its modifiers may add up with themselves; 0 if they do not */
    DamageType type;
    Abilities traits;
    Modifiers modifiers;
    Labels against;
    const char *name; /* completes "the orc is ..." */
} Lasting;

/* These change rolls in ways that no sum can keep. */
#define INTRICATE_CONDITIONS (CONDITION(HELPLESS) | CONDITION(GRABBED) | CONDITION(LAST_GASP))

extern const Lasting CONDITION_LASTINGS[CONDITION_COUNT];

/* Whether it ends when its holder and its source part. */
static inline bool lasting_grips(const Lasting *what) {
    return what->while_engaged || what->kind == LASTING_HOLD || what->condition == CONDITION(GRABBED);
}

/* In the order in which they land. Those up to EFFECT_ADD can land before a blow's damage does. */
typedef enum BYTE_SIZED {
    EFFECT_REROLL,
    EFFECT_NUDGE,
    EFFECT_DEFENSE,
    EFFECT_CRIT,
    EFFECT_NEGATE,
    EFFECT_EXTRA_DAMAGE,
    EFFECT_SCALE_BLOW,
    EFFECT_SOAK,
    EFFECT_PREVENT,
    EFFECT_SET,
    EFFECT_ADD,
    EFFECT_REMOVE,
    EFFECT_SAVE,
    EFFECT_DAMAGE,
    EFFECT_ONGOING,
    EFFECT_LASTING,
    EFFECT_RECOVER,
    EFFECT_RECOVER_FREE,
    EFFECT_HEAL,
    EFFECT_TEMP_HP,
    EFFECT_DRAIN,
    EFFECT_KILL,
    EFFECT_INITIATIVE,
    EFFECT_POP_FREE,
    EFFECT_DISENGAGE,
    EFFECT_ENGAGE,
    EFFECT_FLEE,
    EFFECT_REDIRECT,
    EFFECT_ACT,
    EFFECT_SUMMON,
    EFFECT_ATTACK,
} EffectKind;

enum { COUNTER_ESCALATION = -1 };

typedef struct {
    Labels labels;
    bool ongoing;
} Removal;

typedef struct {
    EffectKind kind;
    bool for_target; /* without `to`, it goes to the target rather than to me */
    DamageType type;
    Until until;
    bool in_melee; /* where it grants no attack by name: the one for opportunities, not the basic one */
    Dice amount;
    union {
        const Lasting *lasting;
        const Attack *attack; /* NULL for `basic` */
        const Kind *summoned;
        int counter;
        int halves; /* the blow is multiplied by this many halves */
        const Removal *removes;
        Stat defense;
        bool even_a_miss;  /* becomes a crit */
        bool on_foot;      /* it engages by moving */
        bool only_the_hit; /* what it negates: the roll counts as a miss */
        bool from_target;  /* it pops free from that one alone */
        bool has_own_type; /* extra damage that is resisted apart from the blow */
    };
} Effect;

typedef enum BYTE_SIZED { ALL_OF, FIRST_OF, ONE_OF } RowChoice;

/* What a fight reads most comes first, so that one cache line usually tells whether the record holds. */
struct Ability {
    _Alignas(CACHE_LINE) Facts ruled_out_by;
    Rolls rolls;           /* those that set it off */
    Situation unsuited_to; /* for one that is chosen in a turn */
    const Attack *attack;  /* the attack that this record heads */
    Event event;
    Relation relation;
    Moment moment;
    bool is_free;          /* it costs nothing but its action */
    bool is_affordable;    /* whenever it is not ruled out */
    bool is_ready_at_once; /* that, and it has no guards beyond the facts */
    bool is_particular;    /* it may find nobody to be for, or nothing to do */
    bool may_be_futile;
    bool only_attacks;
    bool picks_one;
    bool rolls_to_hold;   /* one of its guards rolls dice */
    bool harms;           /* it needs an enemy, even where the event has no target */
    bool concerns_target; /* some effect is for the target, or changes the blow */
    bool only_targets;    /* all its effects are for the target */
    bool heals;           /* it, or one of its rows, reaches those who are down */
    bool recovers;        /* it needs a creature with recovery dice */
    Uses uses;

    const Effect *effects;
    int effect_count;
    int early_effects; /* how many can land before a blow's damage does */
    Abilities rows;
    Guards only;
    Guards beyond_facts; /* the stretch of `when` that the facts and the situation cannot settle */
    To to;

    const Lasting *standing_modifier; /* of a trait with no event */
    Guards when;
    int32_t weight;
    RowChoice row_choice;
    bool negates;      /* it is asked again of a roll that is made again */
    bool repeats;      /* the attack that it grants may set it off again */
    bool is_chosen;    /* a power, rather than something set off */
    bool needs_a_roll; /* one of `rolls`, and not merely none of the others */
    bool is_named_row; /* a trigger or a row that replays mention */
    const char *name;
};

struct Attack {
    Dice damage, bonus;
    Rolls eventful_rolls; /* those that do more than deal damage */
    Stat vs;
    Range range;
    DamageType type;
    bool miss_half, has_fixed_miss;
    bool is_simple;     /* it swings once, and has no `always` */
    bool aims_as_usual; /* at one enemy, by its own targeting rule, with no charge */
    bool unconditional; /* that, and no `when`, `to`, `only` or `uses` */

    Dice miss;
    int crit_range;
    bool is_marked_basic;
    Facts facts;
    Rolls trigger_rolls[MOMENT_COUNT];
    Abilities triggers, always;
    Dice times;
    uint64_t name_key;
    Ability record;
};

/* To be called once each is whole, and for an attack after its record. */
void lasting_prepare(Lasting *what);
void ability_prepare(Ability *ability);
void attack_prepare(Attack *attack);

static inline bool attack_is_shot(const Attack *attack) { return attack->range >= RANGED; }
static inline bool attack_swings_once(const Attack *attack) {
    return dice_are_constant(&attack->times) && attack->times.constant == 1;
}
static inline bool uses_are_limited(const Uses *uses) { return uses->limit_bit || uses->price; }

static inline bool attack_is_at_will(const Attack *attack) {
    return attack->record.uses.actions & STANDARD && !uses_are_limited(&attack->record.uses);
}
