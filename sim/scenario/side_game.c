#include "sim/scenario/side_game.h"

#include "sim/scenario/shape.h"

static void read_struct(Reader *reader, const Node *node, const Table *table, char *into);

static size_t size_of_item(const Setting *setting) {
    switch (setting->type) {
    case SETTING_FLAG: return sizeof(bool);
    case SETTING_INTEGER:
    case SETTING_DICE: return sizeof(int32_t);
    case SETTING_SHARE: return sizeof(Share);
    case SETTING_WORD: return sizeof(int);
    case SETTING_TEXT: return sizeof(const char *);
    default: return setting->table->size;
    }
}

static void read_item(Reader *reader, const Node *node, const Setting *setting, void *into) {
    switch (setting->type) {
    case SETTING_FLAG: *(bool *)into = read_flag(reader, node, setting); break;
    case SETTING_INTEGER:
    case SETTING_DICE: *(int32_t *)into = read_integer(reader, node, setting); break;
    case SETTING_SHARE: *(Share *)into = read_share(reader, node, setting); break;
    case SETTING_WORD: *(int *)into = read_word(reader, node, setting); break;
    case SETTING_TEXT: *(const char **)into = read_text(reader, node, setting); break;
    default: read_struct(reader, node, setting->table, into);
    }
}

static Items read_items(Reader *reader, const Node *node, const Setting *setting) {
    Setting item = setting_of_item(setting);
    size_t size = size_of_item(setting);
    char *values = arena_alloc(reader->arena, (size_t)node->count, size);
    for (int i = 0; i < node->count; i++)
        read_item(reader, node->children[i], &item, values + (size_t)i * size);
    return (Items){node->count, values,
                   setting->shape == SHAPE_NAMED ? node_keys(reader->arena, node) : NULL};
}

static void read_field(const Record *record, int key, void *into) {
    const Setting *setting = &record->table->settings[key];
    const Node *value = record->values[key];
    if (setting->shape != SHAPE_ONE) {
        if (value) *(Items *)into = read_items(record->reader, value, setting);
    } else if (value || setting_is_record(setting)) {
        read_item(record->reader, value, setting, into);
    } else if (setting->fallback) {
        read_item(record->reader, &(Node){.text = setting->fallback}, setting, into);
    } else if (setting->type == SETTING_SHARE) {
        *(Share *)into = (Share){0, 1};
    }
}

static void read_struct(Reader *reader, const Node *node, const Table *table, char *into) {
    Record record;
    record_open(&record, reader, node, table);
    for (int key = 0; key < table->count; key++) read_field(&record, key, into + table->settings[key].offset);
}

const Plan *side_game_compile(Reader *reader, const Node *root, const Game *game) {
    int errors_before = reader->problems->error_count;
    char *rules = arena_alloc(reader->arena, 1, game->settings->size);
    read_struct(reader, root, game->settings, rules);
    if (reader->problems->error_count != errors_before) return NULL;
    const char *blamed = NULL;
    const char *fault = game->check ? game->check(rules, &blamed) : NULL;
    if (fault) {
        const Node *culprit = blamed ? node_get(root, blamed) : NULL;
        problem(reader->problems, (culprit ? culprit : root)->place, "%s", fault);
        return NULL;
    }
    Plan *plan = ARENA_NEW(reader->arena, Plan, 1);
    *plan = plan_make(game, rules, ARENA_NEW(reader->arena, Column, plan_count_columns(game, rules)));
    return plan;
}
