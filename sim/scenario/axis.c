#include "sim/scenario/axis.h"

#include "sim/base/names.h"
#include "sim/scenario/emit.h"
#include "sim/scenario/number.h"
#include "sim/scenario/reader.h"
#include "sim/scenario/shape.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool is_integer(const Node *node, int64_t *integer) {
    Ratio ratio;
    if (!ratio_parse(node->text, &ratio) || strpbrk(node->text, "%/eE") || ratio.part % ratio.whole)
        return false;
    int128 value = ratio.part / ratio.whole;
    *integer = (int64_t)value;
    return value >= INT32_MIN && value <= INT32_MAX;
}

static bool is_share(const Node *node, Share *share) {
    Ratio ratio;
    if (!ratio_parse(node->text, &ratio) || ratio.part < 0 || ratio.part > ratio.whole) return false;
    *share = share_nearest(ratio);
    return true;
}

static bool read_bound(const Node *node, const Setting *setting, Ratio *bound, Problems *problems) {
    if (setting->type == SETTING_SHARE) {
        Share share;
        if (!shape_check(node, &(Setting){.type = SETTING_SHARE}, problems) ||
            !share_parse(node->text, node->place, &share, problems))
            return false;
        *bound = (Ratio){share.part, share.whole};
        return true;
    }
    int64_t integer = 0;
    bool whole = is_integer(node, &integer);
    if (!whole)
        problem(problems, node->place, "`%s` takes a whole number here; for anything else, list the values",
                node->key);
    *bound = (Ratio){integer, 1};
    return whole;
}

static int128 magnitude(int128 value) { return value < 0 ? -value : value; }

/* The largest of 10%, 5% and 1% that lands on the far end. */
static Ratio usual_step(Ratio from, Ratio to, const Setting *setting) {
    if (setting->type != SETTING_SHARE) return (Ratio){1, 1};
    Ratio span = {to.part * from.whole - from.part * to.whole, from.whole * to.whole};
    if (span.part * 10 % span.whole == 0) return (Ratio){1, 10};
    return (Ratio){1, span.part * 20 % span.whole == 0 ? 20 : 100};
}

const Node *axis_range(Arena *arena, const Node *range, const Setting *setting, Problems *problems) {
    const Node *first = node_get(range, "from");
    const Node *last = node_get(range, "to");
    const Node *stride = node_get(range, "step");
    if (!first || !last) {
        problem(problems, range->place, "an axis needs a list of values, `from` and `to`, or `cases`");
        return NULL;
    }
    Ratio from;
    Ratio to;
    if (!read_bound(first, setting, &from, problems) || !read_bound(last, setting, &to, problems))
        return NULL;
    Ratio step = usual_step(from, to, setting);
    if (stride && !read_bound(stride, setting, &step, problems)) return NULL;
    int128 whole = from.whole * to.whole * step.whole;
    int128 start = from.part * to.whole * step.whole;
    int128 span = to.part * from.whole * step.whole - start;
    int128 each = magnitude(step.part) * from.whole * to.whole;
    if (!each || (step.part < 0 && span > 0)) {
        problem(problems, range->place, "this `step` never gets from %s to %s", first->text, last->text);
        return NULL;
    }
    if (magnitude(span) / each >= SWEEP_MAX_POINTS) {
        problem(problems, range->place, "this range has too many values; the limit is 1,000,000 points");
        return NULL;
    }
    Node *list = node_hollow(arena, range, NODE_LIST);
    for (int128 gone = 0; gone <= magnitude(span); gone += each) {
        Ratio value = {span < 0 ? start - gone : start + gone, whole};
        Node *item = node_scalar(arena, setting->type == SETTING_SHARE
                                            ? share_format(arena, share_nearest(value))
                                            : arena_format(arena, "%" PRId64, (int64_t)value.part));
        item->place = range->place;
        node_append(arena, list, item);
    }
    return list;
}

static AxisKind kind_of(const Node *value, const Setting *setting) {
    int64_t integer = 0;
    Share share;
    if (setting->shape != SHAPE_ONE) return AXIS_TEXT;
    if (setting_is_figure(setting) && is_integer(value, &integer)) return AXIS_INTEGER;
    if (setting->type == SETTING_SHARE && is_share(value, &share)) return AXIS_SHARE;
    bool is_switch = setting->type == SETTING_FLAG || setting->type == SETTING_VARIANT;
    return is_switch && node_truth(value) >= 0 ? AXIS_FLAG : AXIS_TEXT;
}

static const char *text_label(Arena *arena, const Node *value) {
    if (value->kind == NODE_SCALAR) return value->text;
    Text line = {0};
    emit_yaml_line(value, &line);
    const char *label = arena_text(arena, text_chars(&line), line.length);
    text_free(&line);
    return label;
}

static const char *label_of(Arena *arena, const Node *value, const Setting *setting, double *number) {
    int64_t integer = 0;
    Share share = {0, 1};
    switch (kind_of(value, setting)) {
    case AXIS_INTEGER:
        is_integer(value, &integer);
        *number = (double)integer;
        return arena_format(arena, "%" PRId64, integer);
    case AXIS_SHARE:
        is_share(value, &share);
        *number = share_value(share);
        return share_format(arena, share);
    case AXIS_FLAG:
        *number = node_truth(value);
        if (setting->type == SETTING_VARIANT) return node_truth(value) ? "on" : "off";
        return node_truth(value) ? "true" : "false";
    default: return text_label(arena, value);
    }
}

static int by_text(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void report_repeats(const Axis *axis, Place place, Problems *problems) {
    Arena arena = {0};
    const char **sorted = ARENA_NEW(&arena, const char *, axis->count);
    for (int i = 0; i < axis->count; i++) sorted[i] = axis->labels[i];
    qsort((void *)sorted, (size_t)axis->count, sizeof(char *), by_text);
    for (int i = 1; i < axis->count; i++)
        if (strcmp(sorted[i - 1], sorted[i]) == 0)
            problem(problems, place, "the axis `%s` has the value `%s` twice; keep one", axis->name,
                    sorted[i]);
    arena_free(&arena);
}

void axis_describe(Arena *arena, Axis *axis, const Node *values, const Setting *setting, Problems *problems) {
    axis->count = values->count;
    axis->kind = AXIS_TEXT;
    if (values->kind == NODE_MAP) {
        axis->labels = node_keys(arena, values);
        return;
    }
    const char **labels = ARENA_NEW(arena, const char *, values->count);
    double *numbers = ARENA_NEW(arena, double, values->count);
    axis->kind = kind_of(values->children[0], setting);
    for (int i = 0; i < values->count; i++) {
        labels[i] = label_of(arena, values->children[i], setting, &numbers[i]);
        if (kind_of(values->children[i], setting) != axis->kind) axis->kind = AXIS_TEXT;
    }
    axis->labels = labels;
    axis->numbers = axis->kind == AXIS_TEXT ? NULL : numbers;
    report_repeats(axis, values->place, problems);
}

int axis_find(Arena *arena, const Axis *axis, const Node *value) {
    Share share;
    int64_t integer = 0;
    const char *label = text_label(arena, value);
    for (int i = 0; i < axis->count; i++)
        if (strcmp(axis->labels[i], label) == 0) return i;
    if (axis->kind == AXIS_INTEGER && is_integer(value, &integer))
        label = arena_format(arena, "%" PRId64, integer);
    else if (axis->kind != AXIS_INTEGER && is_share(value, &share))
        label = share_format(arena, share);
    int truth = node_truth(value);
    for (int i = 0; i < axis->count; i++)
        if (names_match(axis->labels[i], label) ||
            (truth >= 0 && node_truth(&(Node){.text = axis->labels[i]}) == truth))
            return i;
    return -1;
}
