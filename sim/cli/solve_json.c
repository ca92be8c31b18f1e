#include "sim/cli/layout.h"
#include "sim/cli/print_results.h"
#include "sim/cli/study_report.h"

#include <math.h>

static void add_probe(Json *json, const Answer *answer, const Probe *probe) {
    if (!probe) {
        json_null(json);
        return;
    }
    Arena arena = {0};
    double value = answer_value(answer, (double)probe->notch);
    json_open_object(json);
    json_put_number(json, "value", value);
    json_put_text(json, "label", knob_label(&answer->knob, value, &arena));
    json_put_estimate(json, "metric", probe->metric);
    json_put_estimate(json, "gap", probe->gap);
    json_close_object(json);
    arena_free(&arena);
}

static void add_crossing(Json *json, const Answer *answer, const Crossing *crossing) {
    double without = answer->is_base ? answer->knob.start : NAN;
    json_put_number(json, "value", crossing ? answer_value(answer, crossing->notch) : without);
    json_put_number(json, "low", crossing ? answer_value(answer, crossing->low) : NAN);
    json_put_number(json, "high", crossing ? answer_value(answer, crossing->high) : NAN);
    json_key(json, "below");
    add_probe(json, answer, crossing ? &crossing->below : NULL);
    json_key(json, "above");
    add_probe(json, answer, crossing ? &crossing->above : NULL);
}

static void add_point(Json *json, const Solution *solution, size_t point) {
    const Answer *answer = &solution->answers[point];
    const Crossings *found = &answer->found;
    json_open_object(json);
    json_key(json, "at");
    json_point(json, solution->axes, solution->axis_count, point);
    json_put_text(json, "status", SOLVE_STATUS_NAMES[answer->status]);
    json_put_bool(json, "is_base", answer->is_base);
    json_put_number(json, "target", answer->target.value);
    json_put_number(json, "start", answer->knob.start);
    add_crossing(json, answer, found->crossing_count == 1 ? found->crossings : NULL);
    json_key(json, "nearest");
    add_probe(json, answer, answer->status == SOLVE_NOT_BRACKETED ? &found->nearest : NULL);
    json_key(json, "crossings");
    json_open_array(json);
    for (int i = 0; i < found->crossing_count; i++) {
        json_open_object(json);
        json_put_text(json, "status",
                      SOLVE_STATUS_NAMES[found->crossings[i].reached ? SOLVE_REACHED : SOLVE_JUMPS_OVER]);
        add_crossing(json, answer, &found->crossings[i]);
        json_close_object(json);
    }
    json_close_array(json);
    json_key(json, "scan");
    json_open_array(json);
    for (int i = 0; i < found->scan.count; i++) add_probe(json, answer, &found->scan.items[i]);
    json_close_array(json);
    json_close_object(json);
}

void solve_print_json(const Results *about, const Solution *solution) {
    Results described = *about;
    described.axes = solution->axes;
    described.axis_count = solution->axis_count;
    Text text = {0};
    Json json = {&text};
    json_open_object(&json);
    json_description(&json, &described);
    json_put_text(&json, "metric", solution->metric->name);
    json_put_text(&json, "vary", solution->path);
    json_put_text(&json, "kind",
                  AXIS_KIND_NAMES[solution->answers->knob.is_share ? AXIS_SHARE : AXIS_INTEGER]);
    json_put_bool(&json, "breaks_even", solution->breaks_even);
    json_key(&json, "points");
    json_open_array(&json);
    for (size_t point = 0; point < solution->point_count; point++) {
        text_add(&text, point ? ",\n  " : "\n  ");
        add_point(&(Json){&text}, solution, point);
    }
    text_add(&text, "\n]}\n");
    text_print(&text, stdout);
}
