#include "sim/scenario/merge.h"

#include "sim/base/names.h"
#include "sim/scenario/index.h"
#include "sim/scenario/shape.h"

static bool merges_by_key(const Node *base, const Node *over, const Setting *setting) {
    if (base->kind != NODE_MAP || over->kind != NODE_MAP) return false;
    if (setting->shape == SHAPE_NAMED) return true;
    if (base->written && node_get(over, "use")) return false;
    return setting_is_record(setting) && setting->type != SETTING_WEIGHTS;
}

static Setting setting_of_child(const Setting *parent, const Node *child) {
    Setting setting = {.type = SETTING_TEXT};
    if (parent->shape == SHAPE_NAMED) return setting_of_item(parent);
    setting_of_key(parent->table, child->folded_key, &setting);
    return setting;
}

static void add_new_keys(const Merger *merger, Node *merged, const Node *base, const Node *over,
                         const Setting *setting) {
    Index old = index_of(merger->arena, base);
    EACH_CHILD(child, over) {
        if (index_get(&old, child->folded_key)) continue;
        node_append(merger->arena, merged, child);
        if (!merger->problems || setting->shape != SHAPE_NAMED) continue;
        Setting item = setting_of_item(setting);
        if (node_removes(child, &item) && merger->problems->errors.length < PROBLEMS_MAX_BYTES)
            problem(merger->problems, child->key_place, "there is no `%s` in `%s` to turn off; %s",
                    child->key, setting->name,
                    name_advice(merger->arena, node_keys(merger->arena, base), base->count, child->key));
    }
}

static const Node *replace(const Merger *merger, const Node *base, const Node *over, const Setting *setting) {
    if (setting->type == SETTING_VARIANT && base->kind == NODE_MAP && node_truth(over) == 1) return base;
    if (!merger->problems) return over;
    Node *copy = node_copy(merger->arena, over);
    copy->overrides = true;
    return copy;
}

const Node *merge(const Merger *merger, const Node *base, const Node *over, const Setting *setting) {
    if (!base) return over;
    if (!merges_by_key(base, over, setting)) return replace(merger, base, over, setting);
    Node *merged = node_hollow(merger->arena, over, NODE_MAP);
    merged->written = base->written;
    merged->incomplete |= base->incomplete;
    bool new_first = setting->shape == SHAPE_NAMED && setting->flags & SETTING_NEW_FIRST;
    if (new_first) add_new_keys(merger, merged, base, over, setting);
    Index changes = index_of(merger->arena, over);
    EACH_CHILD(child, base) {
        const Node *change = index_get(&changes, child->folded_key);
        Setting inner = change ? setting_of_child(setting, child) : (Setting){0};
        node_append(merger->arena, merged, change ? merge(merger, child, change, &inner) : child);
    }
    if (!new_first) add_new_keys(merger, merged, base, over, setting);
    return merged;
}
