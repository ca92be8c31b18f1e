/* The sheet stores 10 for hp and for each defense, and works the real figures out when it is opened. */
#include "sim/import/character.h"

#include "sim/base/names.h"
#include "sim/import/readers/markup.h"
#include "sim/import/readers/readers.h"
#include "sim/import/translate/draft.h"
#include "sim/scenario/builtin.h"

#include <stdlib.h>
#include <string.h>

enum { STR, CON, DEX, INT, WIS, CHA, SCORE_COUNT };
enum { TOP_LEVEL = 10, CHAMPION = 5, EPIC = 8, LARGEST_FIELD = 10000 };

static const char *const SCORES[SCORE_COUNT] = {"str", "con", "dex", "int", "wis", "cha"};
static const int HP_MULTIPLIERS[TOP_LEVEL + 2] = {0, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 28};

static const char *const CLASSES[] = {
    "adventurer",  "barbarian", "bard",    "chaos-mage", "cleric", "commander", "druid",  "fighter", "monk",
    "necromancer", "occultist", "paladin", "ranger",     "rogue",  "sorcerer",  "wizard", NULL};

static const struct {
    const char *key;
    int scores[3];
} DEFENSES[] = {{"ac", {CON, DEX, WIS}}, {"pd", {STR, CON, DEX}}, {"md", {INT, WIS, CHA}}};

/* What a sheet may set that the library's hero does not take from it. */
static const struct {
    const char *path, *name;
} UNUSED_BONUSES[] = {{"attributes.attackmod.value", "attacks"},
                      {"attributes.critmod.atk.value", "its crit range"},
                      {"attributes.critmod.def.value", "crits against it"},
                      {"attributes.saves.bonus", "saves"},
                      {"attributes.disengagebonus", "disengaging"},
                      {"attributes.saves.deathfails.maxoverride", "death saves, as their number"},
                      {"attributes.hp.extra", "hp"}};

typedef struct {
    Arena *arena;
    const Node *actor, *system;
    int level, modifiers[SCORE_COUNT];
    const char *fault;
} Sheet;

bool is_class_name(const char *name) { return name_find(CLASSES, name) >= 0; }

static bool field_is_whole(const Node *node, long *number) {
    return node && is_whole(node->text, number) && *number > -LARGEST_FIELD && *number < LARGEST_FIELD;
}

static int optional(const Node *node, const char *path) {
    long number = 0;
    return field_is_whole(node_along(node, path), &number) ? (int)number : 0;
}

static int required(Sheet *sheet, const char *path) {
    long number = 0;
    if (field_is_whole(node_along(sheet->system, path), &number)) return (int)number;
    if (!sheet->fault) sheet->fault = arena_format(sheet->arena, "its sheet has no whole number at %s", path);
    return 0;
}

static bool says(const Node *node, const char *path, const char *text) {
    node = node_along(node, path);
    return node && same(node->text, text);
}

/* What the equipment in use adds. */
static int item_bonus(const Sheet *sheet, const char *what) {
    const Node *items = node_get(sheet->actor, "items");
    int sum = 0;
    for (int i = 0; items && i < items->count; i++) {
        const Node *system = foundry_system(items->children[i]);
        if (says(items->children[i], "type", "equipment") && !says(system, "isactive", "false"))
            sum += optional(system, arena_format(sheet->arena, "attributes.%s.bonus", what));
    }
    return sum % LARGEST_FIELD;
}

static int middle(const Sheet *sheet, const int *scores) {
    int a = sheet->modifiers[scores[0]];
    int b = sheet->modifiers[scores[1]];
    int c = sheet->modifiers[scores[2]];
    if ((a <= b) == (b <= c)) return b;
    return (b <= a) == (a <= c) ? a : c;
}

static int hit_points(Sheet *sheet) {
    if (says(sheet->system, "attributes.hp.automatic", "false")) return required(sheet, "attributes.hp.max");
    int base = required(sheet, "attributes.hp.base");
    int level = sheet->level + says(sheet->system, "incrementals.hp", "true");
    int con = sheet->modifiers[CON];
    int hp = (base + con) * HP_MULTIPLIERS[level] + item_bonus(sheet, "hp");
    if (!says(sheet->actor, "flags.archmage.toughness", "true")) return hp;
    if (level < CHAMPION) return hp + base / 2;
    return hp + (level < EPIC ? base : 2 * base);
}

/* The first of the library's classes that the words name. */
static const char *class_of(Arena *arena, const char *written) {
    const char *key = arena_format(arena, "-%s-", key_of(arena, written, '-', ""));
    const char *first = NULL;
    const char *class = CLASSES[0];
    for (int i = 1; CLASSES[i]; i++) {
        const char *at = strstr(key, arena_format(arena, "-%s-", CLASSES[i]));
        if (!at || (first && first < at)) continue;
        first = at;
        class = CLASSES[i];
    }
    return class;
}

static void put_number(Arena *arena, Node *map, const char *key, int number) {
    node_put_text(arena, map, key, arena_format(arena, "%d", number));
}

static void put_recoveries(Sheet *sheet, Node *node) {
    Arena *arena = sheet->arena;
    bool is_derived = !says(sheet->system, "attributes.recoveries.automatic", "false");
    int count =
        optional(sheet->system, is_derived ? "attributes.recoveries.base" : "attributes.recoveries.max");
    if (count)
        put_number(arena, node, "recoveries", count + (is_derived ? item_bonus(sheet, "recoveries") : 0));
    const char *die = markup_of(arena, node_along(sheet->system, "attributes.recoveries.dice"));
    char *letter = NULL;
    long each_level = strtol(die, &letter, 10);
    if (letter == die) each_level = 1;
    long sides = 0;
    int bonus = sheet->modifiers[CON] * (1 + (sheet->level >= CHAMPION) + (sheet->level >= EPIC));
    if (*letter == 'd' && is_whole(letter + 1, &sides) && each_level > 0 && each_level < LARGEST_FIELD)
        node_put_text(
            arena, node, "recovery",
            arena_format(arena, bonus ? "%ldd%ld%+d" : "%ldd%ld", sheet->level * each_level, sides, bonus));
    else if (*die && !sheet->fault)
        sheet->fault = arena_format(arena, "its recovery die is `%.40s`, and not such as d8 or 2d6", die);
}

static void leave(const Sheet *sheet, Node *unmodelled, const char *label, const char *text) {
    node_append(sheet->arena, unmodelled,
                node_scalar(sheet->arena, arena_format(sheet->arena, "%s: %s", label, text)));
}

static void leave_items(const Sheet *sheet, Node *unmodelled, bool of_powers) {
    const Node *items = node_get(sheet->actor, "items");
    Text names = {0};
    for (int i = 0; items && i < items->count; i++)
        if (says(items->children[i], "type", "power") == of_powers)
            text_format(&names, "%s%s", names.length ? ", " : "",
                        markup_of(sheet->arena, node_get(items->children[i], "name")));
    const char *label =
        of_powers ? "Its own powers" : "Its items, beyond what they add to hp, defenses and recoveries";
    if (names.length) leave(sheet, unmodelled, label, names.chars);
    text_free(&names);
}

/* Every box that is ticked, but for the one that is `used`. */
static void leave_ticks(const Sheet *sheet, Node *unmodelled, const char *label, const Node *boxes,
                        const char *used) {
    if (!boxes || boxes->kind != NODE_MAP) return;
    EACH_CHILD(box, boxes)
        if (same(box->text, "true") && !same(box->folded_key, used))
            leave(sheet, unmodelled, label, box->key);
}

static void leave_settings(const Sheet *sheet, Node *unmodelled) {
    Arena *arena = sheet->arena;
    for (int i = 0; i < COUNT_OF(UNUSED_BONUSES); i++) {
        int bonus = optional(sheet->system, UNUSED_BONUSES[i].path);
        if (bonus)
            leave(sheet, unmodelled, "Modifier",
                  arena_format(arena, "%+d to %s", bonus, UNUSED_BONUSES[i].name));
    }
    leave_ticks(sheet, unmodelled, "Sheet option", node_along(sheet->actor, "flags.archmage"), "toughness");
    leave_ticks(sheet, unmodelled, "Incremental advance", node_get(sheet->system, "incrementals"), "hp");
    const Node *icons = node_get(sheet->system, "icons");
    for (int i = 0; icons && i < icons->count; i++) {
        const char *name = markup_of(arena, node_along(icons->children[i], "name.value"));
        if (*name) leave(sheet, unmodelled, "Icon relationship", name);
    }
    const Node *effects = node_get(sheet->actor, "effects");
    for (int i = 0; effects && i < effects->count; i++)
        leave(sheet, unmodelled, "Active effect", markup_of(arena, node_get(effects->children[i], "name")));
}

static Node *unmodelled_of(const Sheet *sheet, const char *written, const char *class) {
    Arena *arena = sheet->arena;
    Node *list = node_list(arena);
    const char *powers = arena_format(
        arena, "Its powers and its weapon are those of the library's %s, not the sheet's", class);
    node_append(arena, list, node_scalar(arena, powers));
    if (!names_match(written, class)) leave(sheet, list, "Class", *written ? written : "none is given");
    leave_items(sheet, list, true);
    leave_items(sheet, list, false);
    leave_settings(sheet, list);
    /* This list takes the place of the class's own. */
    const Node *of_class = node_get(builtin_find(name_fold(arena, class)), "unmodelled");
    for (int i = 0; of_class && i < of_class->count; i++)
        leave(sheet, list, "Of the class", of_class->children[i]->text);
    return list;
}

const Node *character_of(Arena *arena, const Node *actor, const char **fault) {
    Sheet sheet = {arena, actor, foundry_system(actor)};
    sheet.level = required(&sheet, "attributes.level.value");
    if (sheet.level < 1 || sheet.level > TOP_LEVEL) {
        *fault = "a character's level must be from 1 to 10";
        return NULL;
    }
    Node *vars = node_map(arena);
    for (int i = 0; i < SCORE_COUNT; i++) {
        sheet.modifiers[i] = required(&sheet, arena_format(arena, "abilities.%s.value", SCORES[i])) / 2 - 5;
        put_number(arena, vars, SCORES[i], sheet.modifiers[i]);
    }
    const char *written = markup_of(arena, node_along(sheet.system, "details.class.value"));
    const char *class = class_of(arena, written);
    const char *race = markup_of(arena, node_along(sheet.system, "details.race.value"));
    Node *node = node_map(arena);
    node_put_text(arena, node, "use", class);
    node_put_text(arena, node, "about",
                  arena_format(arena, "%s%s%s, with the library's powers.", race, *race ? " " : "",
                               *written ? written : "Adventurer"));
    put_number(arena, node, "level", sheet.level);
    node_put(arena, node, "vars", vars);
    int initiative = sheet.level + sheet.modifiers[DEX] + optional(sheet.system, "attributes.init.value");
    node_put_text(arena, node, "initiative", arena_format(arena, "%+d", initiative));
    put_number(arena, node, "hp", hit_points(&sheet));
    for (int i = 0; i < COUNT_OF(DEFENSES); i++) {
        int base = required(&sheet, arena_format(arena, "attributes.%s.base", DEFENSES[i].key));
        put_number(arena, node, DEFENSES[i].key,
                   base + sheet.level + middle(&sheet, DEFENSES[i].scores) +
                       item_bonus(&sheet, DEFENSES[i].key));
    }
    put_recoveries(&sheet, node);
    node_put(arena, node, "unmodelled", unmodelled_of(&sheet, written, class));
    *fault = sheet.fault;
    return sheet.fault ? NULL : node;
}
