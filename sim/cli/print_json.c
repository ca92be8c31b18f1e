/* Results as JSON, a line for each point. */
#include "sim/cli/layout.h"
#include "sim/cli/print_results.h"

enum { FLUSH_AT = 64 << 10 };

typedef struct {
    const Results *results;
    const bool *printed; /* for each column */
    Json *json;
} Printer;

static void add_figure(Json *json, const char *key, double figure) {
    json_key(json, key);
    json_number(json, figure);
}

void json_estimate(Json *json, Estimate estimate) {
    json_open_object(json);
    add_figure(json, "value", estimate.value);
    add_figure(json, "se", estimate.se);
    add_figure(json, "low", estimate.low);
    add_figure(json, "high", estimate.high);
    json_close_object(json);
}

static void add_columns(const Printer *printer, const char *key, size_t point, int first, int end,
                        Estimate (*estimate)(const Results *, size_t, int)) {
    json_key(printer->json, key);
    json_open_object(printer->json);
    for (int column = first; column < end; column++) {
        if (!printer->printed[column]) continue;
        json_key(printer->json, printer->results->columns[column].metric->name);
        json_estimate(printer->json, estimate(printer->results, point, column));
    }
    json_close_object(printer->json);
}

static void add_breakdown(const Printer *printer, size_t point, int breakdown) {
    const Results *results = printer->results;
    const Members *members = &results->members[breakdown];
    if (!members->count) return;
    json_key(printer->json, results->game->breakdowns[breakdown].plural);
    json_open_object(printer->json);
    for (int member = 0; member < members->count; member++)
        add_columns(printer, members->labels[member], point,
                    results_member_column(results, breakdown, member),
                    results_member_column(results, breakdown, member + 1), results_estimate);
    json_close_object(printer->json);
}

static void add_point(const Printer *printer, size_t point) {
    const Results *results = printer->results;
    Json *json = printer->json;
    json_open_object(json);
    json_key(json, "at");
    json_point(json, results->axes, results->axis_count, point);
    json_key(json, "fights");
    json_unsigned(json, results->tallies[point].fights);
    json_key(json, "status");
    json_string(json, POINT_STATUS_NAMES[results->tallies[point].status]);
    add_columns(printer, "metrics", point, 0, results->game->metric_count, results_estimate);
    if (results->paired)
        add_columns(printer, "differences", point, 0, results->game->metric_count, results_difference);
    for (int b = 0; b < results->game->breakdown_count; b++) add_breakdown(printer, point, b);
    json_close_object(json);
}

static const bool *choose_columns(Arena *arena, const Results *results, const View *view) {
    bool *printed = ARENA_NEW(arena, bool, results->column_count);
    int count = view->columns ? view->column_count : results->column_count;
    for (int i = 0; i < count; i++) {
        int column = view->columns ? view->columns[i] : i;
        printed[column] = results_have_metric(results, results->columns[column].metric);
    }
    return printed;
}

void results_print_json(const Results *results, const View *view) {
    View chosen = view ? *view : (View){0};
    Arena arena = {0};
    Text text = {0};
    Json json = {&text};
    json_open_object(&json);
    json_description(&json, results);
    json_key(&json, "points");
    json_open_array(&json);
    const bool *printed = choose_columns(&arena, results, &chosen);
    const char *separator = "\n  ";
    for (size_t point = 0; point < results->point_count && !ferror(stdout); point++) {
        if (!point_is_at(results, chosen.at, point)) continue;
        text_add(&text, separator);
        separator = ",\n  ";
        add_point(&(Printer){results, printed, &(Json){&text}}, point);
        if (text.length < FLUSH_AT) continue;
        fputs(text.chars, stdout);
        text_clear(&text);
    }
    text_add(&text, "\n]}\n");
    text_print(&text, stdout);
    arena_free(&arena);
}
