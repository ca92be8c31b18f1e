/* A diff for scripts. */
#include "sim/base/json.h"
#include "sim/cli/diff_report.h"
#include "sim/cli/layout.h"
#include "sim/cli/print_results.h"

#include <math.h>

static void add_string(Json *json, const char *key, const char *string) {
    json_key(json, key);
    json_string(json, string);
}

static void add_number(Json *json, const char *key, double number) {
    json_key(json, key);
    json_number(json, number);
}

static void add_lines(Json *json, const char *key, Lines lines) {
    json_key(json, key);
    json_open_array(json);
    for (size_t i = 0; i < lines.count; i++) json_string(json, lines.lines[i]);
    json_close_array(json);
}

static void add_inputs(Json *json, const FileDiff *file) {
    json_key(json, "inputs");
    json_open_array(json);
    for (size_t i = 0; i < file->input_count; i++) {
        json_open_object(json);
        add_string(json, "path", file->inputs[i].path);
        add_string(json, "old", file->inputs[i].before);
        add_string(json, "new", file->inputs[i].after);
        json_close_object(json);
    }
    json_close_array(json);
}

static void add_change(Json *json, Arena *arena, const Results *old, const CellChange *change) {
    json_open_object(json);
    add_string(json, "metric", diff_column_label(arena, old, change->column));
    json_key(json, "at");
    json_point(json, old->axes, old->axis_count, change->point);
    add_number(json, "old", change->before);
    add_number(json, "new", change->after);
    add_number(json, "change", change->after - change->before);
    add_number(json, "margin", change->margin);
    json_close_object(json);
}

static void add_visible_changes(Json *json, const FileDiff *file) {
    json_key(json, "detectable");
    json_open_object(json);
    for (int m = 0; file->old && m < file->old->game->metric_count; m++)
        if (!isnan(file->noise[m].visible))
            add_number(json, file->old->game->metrics[m].name, file->noise[m].visible);
    json_close_object(json);
}

static void add_file(Json *json, Arena *arena, const FileDiff *file) {
    json_open_object(json);
    add_string(json, "name", file->name);
    json_key(json, "changed");
    json_bool(json, file_diff_fails(file));
    add_string(json, "error", file->error);
    add_inputs(json, file);
    json_key(json, "changes");
    json_open_array(json);
    for (size_t i = 0; i < file->change_count; i++) add_change(json, arena, file->old, &file->changes[i]);
    json_close_array(json);
    add_lines(json, "missing", file->missing);
    add_lines(json, "added", file->added);
    add_number(json, "exact_cells", (double)file->exact_cells);
    add_number(json, "tested_cells", (double)file->tested_cells);
    add_number(json, "tolerated_cells", (double)file->tolerated);
    add_visible_changes(json, file);
    json_close_object(json);
}

void diff_print_json(const Diff *diff) {
    Arena arena = {0};
    Text text = {0};
    Json json = {&text};
    json_open_object(&json);
    json_key(&json, "files");
    json_open_array(&json);
    for (int f = 0; f < diff->file_count; f++) add_file(&json, &arena, &diff->files[f]);
    json_close_array(&json);
    json_close_object(&json);
    text_add_char(&text, '\n');
    text_print(&text, stdout);
    arena_free(&arena);
}
