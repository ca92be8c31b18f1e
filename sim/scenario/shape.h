/* What a table of settings says about the shape of a tree. */
#pragma once

#include "core/setting.h"
#include "sim/scenario/node.h"

/* The index of a setting, or -1. */
int table_find(const Table *table, const char *folded_key);

/* The setting of one item of a list or of a named map. */
Setting setting_of_item(const Setting *setting);

/* The setting behind a key of a record, be it one of the table's extras. False if there is none. */
bool setting_of_key(const Table *table, const char *folded_key, Setting *setting);

static inline bool setting_is_record(const Setting *setting) {
    return setting->shape == SHAPE_ONE &&
           (setting->type == SETTING_RECORD || setting->type == SETTING_VARIANT ||
            setting->type == SETTING_WEIGHTS);
}

static inline bool setting_is_figure(const Setting *setting) {
    return setting->shape == SHAPE_ONE && (setting->type == SETTING_INTEGER || setting->type == SETTING_DICE);
}

/* Which of the setting's words the node is, or -1. */
int setting_word(const Setting *setting, const Node *node);

/* 1 for true, on or yes; 0 for false, off or no; else -1. */
int node_truth(const Node *node);

/* Whether the node takes its key away, instead of giving it a value. */
bool node_removes(const Node *node, const Setting *setting);

/* Reports a list where a value belongs and the like, but does not look inside. */
bool shape_check(const Node *node, const Setting *setting, Problems *problems);

/* "did you mean `hp`?", or the table's keys. */
const char *table_advice(Arena *arena, const Table *table, const char *key);
void report_unknown_key(const Node *child, const Table *table, Problems *problems);
