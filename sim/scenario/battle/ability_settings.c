/* The settings of attacks, powers, traits, triggers, statuses and counters. */
#include "core/battle/battle.h"
#include "sim/scenario/battle/keys.h"

#define AMOUNT(name, help) \
    { name, SETTING_DICE, NULL, help, -MAX_AMOUNT, MAX_AMOUNT }
#define RECORDS(name, help) \
    { name, SETTING_RECORD, NULL, help, .table = &ABILITY_TABLE, .shape = SHAPE_LIST }
#define MODIFIER(name, help) \
    { name, SETTING_INTEGER, NULL, help, -MAX_MODIFIER, MAX_MODIFIER }

#define COMMON_SETTINGS \
    [KEY_ABOUT] = {"about", SETTING_TEXT, NULL, \
                   "A note for readers; on a trigger or a row, its name in replays"}, \
    [KEY_WHEN] = {"when", SETTING_TEXT, NULL, \
                  "A roll, an event and guards, such as `natural even hit and target is staggered`"}, \
    [KEY_TO] = {"to", SETTING_TEXT, NULL, "Whom it is for, such as `1d3 enemies` or `worst-off ally`"}, \
    [KEY_ONLY] = {"only", SETTING_TEXT, NULL, "Guards that filter those whom it is for"}, \
    [KEY_USES] = {"uses", SETTING_TEXT, NULL, \
                  "Its action and its limits, such as `quick and 2 per battle`"}, \
    [KEY_LEVELS] = {"levels", SETTING_TEXT, NULL, "The levels at which its creature has it, such as `3+`"}, \
    [KEY_NASTIER] = {"nastier", SETTING_FLAG, "false", \
                     "A nastier special: off unless its creature or the rules say `nastier`"}, \
    [KEY_TYPE] = {"type", SETTING_WORD, NULL, "The type of its damage; a trigger's is its attack's", \
                  .words = DAMAGE_TYPE_NAMES}

#define ROLL_SETTINGS(first, bonus_flags) \
    [first] = {"bonus",   SETTING_INTEGER,       NULL, "Added to the attack's d20", -MAX_BONUS, \
               MAX_BONUS, .flags = (bonus_flags)}, \
    {"vs", SETTING_WORD, NULL, "The defense that it is rolled against (ac)", .words = DEFENSE_NAMES}, \
    {"miss", SETTING_DICE, NULL, "Damage on a miss (0)", -MAX_AMOUNT, MAX_AMOUNT, WORDS("half")}, \
    {"range", SETTING_WORD, NULL, "How it reaches its targets (melee)", .words = RANGE_NAMES}, \
    {"targets", SETTING_DICE, NULL,        "How many different enemies it is rolled against (1)", \
     1,         MAX_AMOUNT,   WORDS("all")}, \
    {"crit_range", SETTING_INTEGER, NULL, "How much wider its crit range is (0)", 0, 18}, \
    RECORDS("triggers", "Records read against each roll"), \
    RECORDS("always", "Records that take effect after the attack, whatever was rolled")

static const Setting ATTACK_SETTINGS[ATTACK_KEY_COUNT] = {
    COMMON_SETTINGS,
    [KEY_DAMAGE] = AMOUNT("damage", "Damage on a hit (0)"),
    ROLL_SETTINGS(ATTACK_BONUS, SETTING_REQUIRED),
    [ATTACK_TIMES] = {"times", SETTING_DICE, "1", "How often it attacks, picking afresh", 1, MAX_CREATURES},
    [ATTACK_BASIC] = {"basic", SETTING_FLAG, "false",
                      "Marks the basic attack, which is otherwise the first at-will one"},
};

static const Setting ABILITY_SETTINGS[ARMY_ROW_KEY_COUNT] = {
    COMMON_SETTINGS,
    [KEY_DAMAGE] = AMOUNT("damage", "Damage of its own, which a crit does not double"),
    [KEY_REROLL] = {"reroll", SETTING_FLAG, NULL, "The attack is rolled again"},
    [KEY_NUDGE] = {"nudge", SETTING_INTEGER, NULL,
                   "Added to the natural roll, where that changes the outcome", -18, 18},
    [KEY_DEFENSE] = {"defense", SETTING_WORD, NULL, "The roll is judged against this defense instead",
                     .words = DEFENSE_NAMES},
    [KEY_CRIT] = {"crit", SETTING_FLAG, NULL, "The hit becomes a crit; with `always`, so does a miss",
                  .words = WORDS("always")},
    [KEY_NEGATE] = {"negate", SETTING_WORD, NULL,
                    "The `hit` becomes a miss, or the `attack` has no effect at all",
                    .words = WORDS("attack", "hit")},
    [KEY_EXTRA_DAMAGE] = AMOUNT("extra_damage", "Damage that joins the blow"),
    [KEY_DEAL] = {"deal", SETTING_WORD, NULL, "Scales the blow that is dealt",
                  .words = WORDS("none", "half", "double")},
    [KEY_TAKE] = {"take", SETTING_DICE, NULL, "Scales the blow that is taken, or takes this much off it", 0,
                  MAX_AMOUNT, WORDS("none", "half", "double")},
    [KEY_PREVENT] = AMOUNT("prevent", "Taken off the damage of `would take damage`"),
    [KEY_SET] = {"set", SETTING_DICE, NULL, "New values for counters, or for `escalation`", 0, MAX_AMOUNT,
                 .shape = SHAPE_NAMED},
    [KEY_ADD] = {"add", SETTING_DICE, NULL, "Changes to counters, or to `escalation`", -MAX_AMOUNT,
                 MAX_AMOUNT, .shape = SHAPE_NAMED},
    [KEY_REMOVE] = {"remove", SETTING_TEXT, NULL,
                    "Conditions or statuses to end; also `conditions` and `ongoing`", .shape = SHAPE_LIST},
    [KEY_SAVE] = {"save", SETTING_INTEGER, NULL, "Saves at once against this many effects", 1, MAX_MODIFIER},
    [KEY_ONGOING] = AMOUNT("ongoing", "Ongoing damage"),
    [KEY_CONDITION] = {"condition", SETTING_TEXT, NULL, "Conditions or statuses to give",
                       .shape = SHAPE_LIST},
    [KEY_MODIFY] = {"modify", SETTING_RECORD, NULL, "Bonuses and penalties", .table = &MODIFY_TABLE},
    [KEY_RECOVER] = {"recover", SETTING_INTEGER, NULL,
                     "Recoveries to use; `free` heals as one does and spends none", 1, MAX_MODIFIER,
                     WORDS("free")},
    [KEY_HEAL] = AMOUNT("heal", "Hit points to heal"),
    [KEY_TEMP_HP] = AMOUNT("temp_hp", "Temporary hit points"),
    [KEY_DRAIN] = {"drain", SETTING_DICE, NULL, "Recoveries to lose", 0, MAX_MODIFIER},
    [KEY_KILL] = {"kill", SETTING_FLAG, NULL, "Kills outright"},
    [KEY_INITIATIVE] = {"initiative", SETTING_DICE, NULL, "Moves it up or down the order, to no lower than 1",
                        -MAX_BONUS, MAX_BONUS},
    [KEY_POP_FREE] = {"pop_free", SETTING_FLAG, NULL,
                      "Frees from every engagement, or from the `target` alone", .words = WORDS("target")},
    [KEY_DISENGAGE] = {"disengage", SETTING_FLAG, NULL, "Tries to disengage, spending no move"},
    [KEY_ENGAGE] = {"engage", SETTING_FLAG, NULL,
                    "Engages that enemy at once; with `move`, only if free to, and it may be intercepted",
                    .words = WORDS("move")},
    [KEY_FLEE] = {"flee", SETTING_FLAG, NULL, "Runs from the battle, for good"},
    [KEY_REDIRECT] = {"redirect", SETTING_FLAG, NULL,
                      "Becomes the target of the attack that is about to be rolled"},
    [KEY_ACT] = {"act", SETTING_FLAG, NULL, "Takes an extra standard action at once"},
    [KEY_SUMMON] = {"summon", SETTING_TEXT, NULL, "Which of its `summons` to bring in"},
    [KEY_ATTACK] = {"attack", SETTING_TEXT, NULL, "An attack to make at once, `basic` or `basic melee`"},
    [KEY_UNTIL] = {"until", SETTING_WORD, NULL, "How long `ongoing`, `condition` and `modify` last (save)",
                   .words = UNTIL_NAMES},
    [KEY_AGAINST] = {"against", SETTING_TEXT, NULL,
                     "Limits a condition or a modifier to opponents with this tag"},
    [KEY_STACKS] = {"stacks", SETTING_INTEGER, NULL, "How many times its `modify` may add up with itself (1)",
                    1, MAX_STACKS},
    [KEY_WHILE_ENGAGED] = {"while_engaged", SETTING_FLAG, NULL,
                           "Its `condition` also ends when the two are no longer engaged"},
    [KEY_REPEATS] = {"repeats", SETTING_FLAG, NULL, "The `attack` that it grants may set it off again"},
    [KEY_ALL_OF] = RECORDS("all_of", "Rows, of which each that holds takes effect"),
    [KEY_FIRST_OF] = RECORDS("first_of", "Rows, of which the first that holds takes effect"),
    [KEY_ONE_OF] = RECORDS("one_of", "Rows, of which one that holds is drawn by weight"),
    [KEY_WEIGHT] = {"weight", SETTING_INTEGER, NULL, "Its weight in a `one_of` or a mass combat table (1)", 0,
                    MAX_AMOUNT},
    ROLL_SETTINGS(ARMY_ROW_BONUS, 0),
};

static const Setting MODIFY_SETTINGS[MODIFY_KEY_COUNT] = {
    [MODIFY_AC] = MODIFIER("ac", "To AC"),
    [MODIFY_PD] = MODIFIER("pd", "To PD"),
    [MODIFY_MD] = MODIFIER("md", "To MD"),
    [MODIFY_ATTACK] = MODIFIER("attack", "To attack rolls"),
    [MODIFY_DAMAGE] = AMOUNT("damage", "To the damage of hits"),
    [MODIFY_CRIT_RANGE] = MODIFIER("crit_range", "To the width of the crit range"),
    [MODIFY_SAVES] = MODIFIER("saves", "To saves of every kind"),
    [MODIFY_DISENGAGE] = MODIFIER("disengage", "To its disengage checks"),
    [MODIFY_ENEMY_DISENGAGE] =
        MODIFIER("enemy_disengage", "To the disengage checks of enemies engaged with it"),
    [MODIFY_ROLL] = {"roll", SETTING_WORD, NULL, "Two d20s for each attack roll",
                     .words = WORDS("best of 2", "worst of 2")},
    [MODIFY_DEFENSES] = MODIFIER("defenses", "To AC, PD and MD"),
    [MODIFY_CANNOT] = {"cannot", SETTING_WORD, NULL, "What it cannot do", .words = BAN_NAMES,
                       .shape = SHAPE_LIST},
};

static const Setting STATUS_SETTINGS[STATUS_KEY_COUNT] = {
    [STATUS_KEY_ABOUT] = {"about", SETTING_TEXT, NULL, "A note for readers"},
    [STATUS_KEY_MODIFY] = {"modify", SETTING_RECORD, NULL, "Its holder's bonuses and penalties",
                           .table = &MODIFY_TABLE},
    [STATUS_KEY_TRAITS] = {"traits", SETTING_RECORD, NULL, "Traits that its holder has",
                           .table = &ABILITY_TABLE, .shape = SHAPE_NAMED},
};

static const Setting COUNTER_SETTINGS[COUNTER_KEY_COUNT] = {
    [COUNTER_START] = {"start", SETTING_INTEGER, "0", "What it holds after a reset", 0, 10000},
    [COUNTER_MAX] = {"max", SETTING_INTEGER, "10000", "The most that it holds", 0, 10000},
    [COUNTER_RESETS] = {"resets", SETTING_WORD, "battle", "When it goes back to `start`",
                        .words = WORDS("battle", "day", "round", "turn")},
};

const Table ATTACK_TABLE = TABLE_OF("attack", ATTACK_SETTINGS);
const Table ABILITY_TABLE = {"ability", ABILITY_SETTINGS, ABILITY_KEY_COUNT};
const Table ARMY_ROW_TABLE = TABLE_OF("mass combat row", ABILITY_SETTINGS);
const Table MODIFY_TABLE = TABLE_OF("modifier", MODIFY_SETTINGS);
const Table STATUS_TABLE = TABLE_OF("status", STATUS_SETTINGS);
const Table COUNTER_TABLE = TABLE_OF("counter", COUNTER_SETTINGS);
