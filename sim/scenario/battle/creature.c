/* From an entry of a scenario to a Kind. */
#include "sim/scenario/battle/phrases/phrases.h"

#include <string.h>

enum { MOST_ENTRIES = 1024, HERO_RECOVERIES = 8, SKILL_OVER_LEVEL = 5, AVERAGE_SCORE = 10 };

void open_owner(Owner *owner, Build *build, Kind *kind) {
    *owner = (Owner){
        .build = build,
        .kind = kind,
        .scope = {.known = SCOPE_LEVEL | SCOPE_PARTY_LEVEL,
                  .level = kind->level,
                  .party_level = build->day->party_level},
        .reader = {build->arena, build->problems, &owner->scope, build->library, build->readings},
        .nastier = build->nastier,
    };
}

/* Foes of one name in different battles of a day are one entry. */
int entry_for(Build *build, const char *label, Place place) {
    Day *day = build->day;
    for (int i = 0; i < day->entry_count; i++)
        if (names_match(build->entry_labels[i], label)) return i;
    if (day->entry_count == MOST_ENTRIES) {
        problem(build->problems, place, "there are too many entries and summons; the limit is %d",
                MOST_ENTRIES);
        return 0;
    }
    *ARENA_PUSH(build->arena, build->entry_labels, day->entry_count) = label;
    day->entry_labels = build->entry_labels;
    return day->entry_count - 1;
}

static void read_level(Owner *owner, const Record *record, const Origin *origin) {
    Scope *scope = &owner->scope;
    const Node *level = record->values[CREATURE_LEVEL];
    if (!origin->arrives) scope->known &= ~(unsigned)SCOPE_LEVEL;
    if (level) scope->level = record_integer(record, CREATURE_LEVEL);
    scope->known |= SCOPE_LEVEL;
    int32_t nearest = scope->level;
    const Node *levels = record->values[CREATURE_LEVELS];
    if (levels && !levels_hold(owner, levels, &nearest))
        COMPLAIN(owner, level ? level : record->node, "`%s` has figures for levels %s, not for level %d",
                 owner->kind->name, levels->text, scope->level);
    scope->level = nearest;
    owner->raise = record_integer(record, CREATURE_RAISE);
    owner->kind->level = scope->level + owner->raise;
    scope->read = 0;
}

static void read_build(Owner *owner, const Record *record, const Origin *origin) {
    static const Strength BY_SIZE[] = {
        [SIZE_NORMAL] = STRENGTH_NORMAL, [SIZE_LARGE] = STRENGTH_DOUBLE, [SIZE_HUGE] = STRENGTH_TRIPLE};
    static const char *const MOOK_ROWS[] = {"weakling_mook", "mook", "elite_mook", "double_mook",
                                            "triple_mook"};
    const Node *const *values = record->values;
    Kind *kind = owner->kind;
    const char *role = record_text(record, CREATURE_ROLE);
    int size = record_word(record, CREATURE_SIZE);
    kind->strength =
        values[CREATURE_STRENGTH] ? (Strength)record_word(record, CREATURE_STRENGTH) : BY_SIZE[size];
    kind->mook =
        values[CREATURE_MOOK] ? record_flag(record, CREATURE_MOOK) : role && names_match(role, "mook");
    kind->hero = values[CREATURE_KIND] ? record_word(record, CREATURE_KIND) == KIND_HERO
                                       : origin->side == PARTY && !origin->arrives && !kind->mook;
    if (kind->hero && kind->mook)
        COMPLAIN(owner, values[CREATURE_KIND], "a hero cannot be a mook; make `%s` a monster", kind->name);
    kind->large = size != SIZE_NORMAL;
    kind->big = kind->large || kind->strength >= STRENGTH_DOUBLE;
    kind->escalator = values[CREATURE_ESCALATOR] ? record_flag(record, CREATURE_ESCALATOR)
                                                 : kind->hero && kind->side == PARTY;
    owner->scope.strength = kind->mook ? MOOK_ROWS[kind->strength] : STRENGTH_NAMES[kind->strength];
    if (values[CREATURE_NASTIER]) owner->nastier = record_flag(record, CREATURE_NASTIER);
}

static void read_count(Owner *owner, const Record *record, const Origin *origin) {
    Figure count = record_figure(record, CREATURE_COUNT);
    if (count.term_count && !origin->arrives) {
        COMPLAIN(owner, record->values[CREATURE_COUNT],
                 "only summons and reinforcements may roll their `count`; sweep it instead");
        count = (Figure){.constant = 1};
    }
    owner->kind->count = dice_of_figure(owner->build, &count);
    if (!origin->arrives && !count.constant) owner->presence = LEFT_OUT;
}

static void read_labels(Owner *owner, const Record *record) {
    Kind *kind = owner->kind;
    const Node *const *values = record->values;
    label_bear(owner, kind->hero ? "hero" : "monster", &kind->labels);
    label_bear(owner, record_text(record, CREATURE_SIZE), &kind->labels);
    if (kind->strength != STRENGTH_NORMAL) label_bear(owner, STRENGTH_NAMES[kind->strength], &kind->labels);
    if (kind->mook) label_bear(owner, "mook", &kind->labels);
    if (kind->summoned) label_bear(owner, "summoned", &kind->labels);
    if (values[CREATURE_ROLE] && !names_match(values[CREATURE_ROLE]->text, "mook"))
        label_bear(owner, values[CREATURE_ROLE]->text, &kind->labels);
    if (values[CREATURE_TAGS])
        EACH_CHILD(tag, values[CREATURE_TAGS])
            label_bear(owner, read_text(&owner->reader, tag, setting_at(record, CREATURE_TAGS)),
                       &kind->labels);
    if (values[CREATURE_ICONS])
        EACH_CHILD(icon, values[CREATURE_ICONS])
            read_word(&owner->reader, icon, setting_at(record, CREATURE_ICONS));
}

static void read_figures(Owner *owner, const Record *record) {
    Kind *kind = owner->kind;
    kind->max_hp = raised_hit_points(owner, record_integer(record, CREATURE_HP));
    kind->line = owner->build->battle->honorable.on ? share_of(owner->build->fall_at, kind->max_hp) : 0;
    for (int defense = STAT_AC; defense <= STAT_MD; defense++)
        kind->stats[defense] = (int16_t)(record_integer(record, CREATURE_AC + defense) + owner->raise);
    kind->printed_pd = kind->stats[STAT_PD];
    kind->printed_md = kind->stats[STAT_MD];
    kind->initiative = record_integer(record, CREATURE_INITIATIVE) + owner->raise;
    kind->fear = raised_hit_points(owner, record_integer(record, CREATURE_FEAR));
}

static void read_recoveries(Owner *owner, const Record *record) {
    Kind *kind = owner->kind;
    const Node *recoveries = record->values[CREATURE_RECOVERIES];
    kind->has_recovery = kind->hero || record->values[CREATURE_RECOVERY];
    if (!kind->has_recovery) {
        if (recoveries)
            warning(owner->build->problems, recoveries->key_place,
                    "`recoveries` does nothing for a monster with no `recovery`");
        return;
    }
    kind->recoveries = recoveries ? record_integer(record, CREATURE_RECOVERIES) : HERO_RECOVERIES;
    Figure a_die_a_level = {.term_count = 1, .terms = {{kind->level > 1 ? kind->level : 1, 8, 1}}};
    kind->recovery = record->values[CREATURE_RECOVERY] ? read_hit_points(owner, record, CREATURE_RECOVERY)
                                                       : dice_of_figure(owner->build, &a_die_a_level);
}

static void read_checks(Owner *owner, const Record *record) {
    Kind *kind = owner->kind;
    const Node *checks = record->values[CREATURE_CHECKS];
    kind->has_skill = kind->hero || record->values[CREATURE_SKILL];
    kind->skill = record->values[CREATURE_SKILL] ? record_integer(record, CREATURE_SKILL)
                                                 : kind->level + SKILL_OVER_LEVEL;
    if (!checks) return;
    if (kind->hero)
        warning(owner->build->problems, checks->key_place,
                "`checks` does nothing for a hero, who has `skill`");
    Record scores;
    record_open(&scores, &owner->reader, checks, &CHECKS_TABLE);
    for (int score = 0; score < ABILITY_SCORE_COUNT; score++)
        kind->checks[score] = (int16_t)record_integer(&scores, score);
}

/* A var of such a name may be anything, so one that is no modifier is no mistake. */
static void read_scores(Owner *owner) {
    for (int score = 0; score < ABILITY_SCORE_COUNT; score++) {
        const Node *var = owner->scope.vars ? node_get(owner->scope.vars, ABILITY_SCORE_NAMES[score]) : NULL;
        Scope scope = owner->scope;
        Problems aside = {0};
        Figure modifier = {0};
        bool is_modifier = var && figure_read(var, &scope, &modifier, &aside) && !modifier.term_count;
        int64_t value = AVERAGE_SCORE + (is_modifier ? 2 * (int64_t)modifier.constant : 0);
        owner->kind->scores[score] = (int8_t)(value < 0 ? 0 : value > 20 ? 20 : value);
        problems_free(&aside);
    }
}

static void note_unmodelled(Owner *owner, const Record *record) {
    Build *build = owner->build;
    if (!record->values[CREATURE_UNMODELLED]) return;
    bool noted = owner->presence != KEPT;
    for (int i = 0; i < build->unmodelled_count; i++)
        noted |= names_match(build->unmodelled[i].creature, owner->label);
    EACH_CHILD(item, record->values[CREATURE_UNMODELLED]) {
        const char *what = read_text(&owner->reader, item, setting_at(record, CREATURE_UNMODELLED));
        if (!noted)
            *ARENA_PUSH(build->arena, build->unmodelled, build->unmodelled_count) =
                (Unmodelled){owner->label, what};
    }
}

static void warn_of_idle_level(Owner *owner, const Node *level) {
    if (!level || !level->overrides || owner->scope.read & SCOPE_LEVEL) return;
    warning(owner->build->problems, level->place, "`level` changes none of the figures of %s; %s",
            owner->label,
            owner->kind->hero ? "write them in terms of `level`, or `use` a class"
                              : "`raise` makes a monster stronger");
}

/* One that arrives later is also added to the build's arrivals. */
Kind *read_creature(Build *build, const Node *node, Origin origin) {
    Kind *kind = ARENA_NEW(build->arena, Kind, 1);
    *kind = (Kind){.name = node->key,
                   .side = origin.side,
                   .level = origin.level,
                   .summoned = origin.summoned,
                   .stream_label = origin.stream_label};
    if (strlen(kind->name) > MAX_NAME_BYTES)
        problem(build->problems, node->key_place, "this name is too long; the limit is %d bytes",
                MAX_NAME_BYTES);
    Owner owner;
    open_owner(&owner, build, kind);
    owner.label = origin.label;
    owner.presence = origin.presence;
    Record record;
    record_open(&record, &owner.reader, node, &CREATURE_TABLE);
    owner.scope.vars = record.values[CREATURE_VARS];

    read_level(&owner, &record, &origin);
    read_build(&owner, &record, &origin);
    read_count(&owner, &record, &origin);
    if (owner.presence == KEPT) kind->entry = entry_for(build, origin.label, node->key_place);
    if (owner.presence == KEPT && origin.arrives)
        *ARENA_PUSH(build->arena, build->arrivals, build->arrival_count) = kind;
    read_labels(&owner, &record);
    read_figures(&owner, &record);
    read_recoveries(&owner, &record);
    read_checks(&owner, &record);
    read_scores(&owner);
    read_resistances(&owner, &record);
    read_repertoire(&owner, &record);
    read_own_tactics(&owner, &record);
    note_unmodelled(&owner, &record);
    if (!origin.arrives) warn_of_idle_level(&owner, record.values[CREATURE_LEVEL]);
    return kind;
}
