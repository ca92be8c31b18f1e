/* Pairs the cells of two runs by their labels, so that the order of axes, values and entries does not matter.
 */
#include "sim/base/names.h"
#include "sim/study/diff_parts.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *key;
    int index;
} Value;

/* By number where there is one, since 50% and 1/2 are the same value. */
static Value value_of(Arena *arena, const Axis *axis, int index) {
    return (Value){axis->numbers ? arena_format(arena, "%.17g", axis->numbers[index]) : axis->labels[index],
                   index};
}

static int by_key(const void *a, const void *b) {
    return strcmp(((const Value *)a)->key, ((const Value *)b)->key);
}

static int find_label(const Axis *axis, const char *label) {
    for (int i = 0; i < axis->count; i++)
        if (names_match(axis->labels[i], label)) return i;
    return -1;
}

/* For each value of `from`, its index in `to`, or -1. */
static int *match_values(Arena *arena, const Axis *from, const Axis *to) {
    Value *sorted = ARENA_NEW(arena, Value, to->count);
    for (int i = 0; i < to->count; i++) sorted[i] = value_of(arena, to, i);
    qsort(sorted, (size_t)to->count, sizeof *sorted, by_key);
    int *indexes = ARENA_NEW(arena, int, from->count);
    for (int i = 0; i < from->count; i++) {
        Value value = value_of(arena, from, i);
        const Value *found = bsearch(&value, sorted, (size_t)to->count, sizeof *sorted, by_key);
        if (found)
            indexes[i] = found->index;
        else
            indexes[i] = from->numbers && to->numbers ? -1 : find_label(to, from->labels[i]);
    }
    return indexes;
}

static void match_axis(Arena *arena, const Results *from, const Results *to, int axis, size_t *points) {
    const int *indexes = NULL;
    size_t stride = 1;
    for (int a = to->axis_count - 1; a >= 0 && !indexes; a--)
        if (names_match(to->axes[a].name, from->axes[axis].name))
            indexes = match_values(arena, &from->axes[axis], &to->axes[a]);
        else
            stride *= (size_t)to->axes[a].count;
    for (size_t point = 0; point < from->point_count; point++) {
        int index = indexes ? indexes[grid_index(from->axes, from->axis_count, point, axis)] : -1;
        points[point] =
            index < 0 || points[point] == NO_POINT ? NO_POINT : points[point] + (size_t)index * stride;
    }
}

const char *diff_column_label(Arena *arena, const Results *results, int column) {
    const ResultColumn *about = &results->columns[column];
    if (!about->breakdown) return about->metric->name;
    const Members *members = &results->members[about->breakdown - results->game->breakdowns];
    return arena_format(arena, "%s_%s[%s]", about->breakdown->axis, about->metric->name,
                        members->labels[about->member]);
}

static int *match_columns(Arena *arena, const Results *from, const Results *to) {
    Axis sides[2];
    for (int side = 0; side < 2; side++) {
        const Results *results = side ? to : from;
        const char **labels = ARENA_NEW(arena, const char *, results->column_count);
        for (int c = 0; c < results->column_count; c++) labels[c] = diff_column_label(arena, results, c);
        sides[side] = (Axis){.kind = AXIS_TEXT, .count = results->column_count, .labels = labels};
    }
    return match_values(arena, &sides[0], &sides[1]);
}

Match diff_match(Arena *arena, const Results *from, const Results *to) {
    Match match = {ARENA_NEW(arena, size_t, from->point_count), match_columns(arena, from, to)};
    for (size_t point = 0; from->axis_count != to->axis_count && point < from->point_count; point++)
        match.points[point] = NO_POINT;
    for (int axis = 0; axis < from->axis_count; axis++) match_axis(arena, from, to, axis, match.points);
    return match;
}

static const char *point_line(Arena *arena, const Results *results, size_t point) {
    if (!results->axis_count) return "the one point of the run with no sweep";
    Text label = {0};
    grid_label(results->axes, results->axis_count, point, &label);
    const char *line = arena_format(arena, "the point %s", text_chars(&label));
    text_free(&label);
    return line;
}

Lines diff_unmatched(Arena *arena, const Results *from, const Results *to, Match match) {
    Lines lines = {0};
    size_t *lacking = ARENA_NEW(arena, size_t, from->column_count);
    for (size_t point = 0; point < from->point_count; point++) {
        const Tally *tally = &from->tallies[point];
        const Tally *other = match.points[point] == NO_POINT ? NULL : &to->tallies[match.points[point]];
        if (!tally->fights) continue;
        if (!other || !other->fights) {
            lines_add(arena, &lines, point_line(arena, from, point));
            continue;
        }
        for (int c = 0; c < from->column_count; c++)
            lacking[c] += tally->divisors[c] && (match.columns[c] < 0 || !other->divisors[match.columns[c]]);
    }
    for (int c = 0; c < from->column_count; c++)
        if (lacking[c])
            lines_add(arena, &lines,
                      arena_format(arena, "%s, at %zu point%s", diff_column_label(arena, from, c), lacking[c],
                                   lacking[c] == 1 ? "" : "s"));
    return lines;
}
