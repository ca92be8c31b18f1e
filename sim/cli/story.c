#include "sim/cli/story.h"

#include "sim/cli/figures.h"
#include "sim/cli/layout.h"
#include "sim/cli/print_results.h"
#include "sim/run/player.h"

#include <inttypes.h>
#include <math.h>

static const char *const NOTE_KINDS[] = {
    [NOTE_HEADING] = "heading", [NOTE_ACTION] = "action", [NOTE_DETAIL] = "detail"};

typedef struct {
    const Scenario *scenario;
    size_t point;
    const Plan *plan;
    Trial trial;
    int64_t *row;
    Arena arena;
} Story;

static bool play(Story *story, void (*hear)(void *, NoteKind, const char *), void *user) {
    Observer observer = {.hear = hear, .user = user};
    Trial trial = story->trial;
    trial.observer = &observer;
    bool sound = story->plan->game->play(story->plan->rules, &trial, story->row);
    trial.observer = NULL;
    story->trial = trial;
    return sound;
}

/* NaN where the plan lacks the metric, or the trial never reached the member. */
static double value_of(const Story *story, int index) {
    const Column *column = &story->plan->columns[index];
    bool counts = column->divisor && (column->given < 0 || story->row[column->given]);
    return counts ? (double)story->row[index] / (double)column->divisor : NAN;
}

static void print_note(void *user, NoteKind kind, const char *text) {
    (void)user;
    printf("%s%*s%s\n", kind == NOTE_HEADING ? "\n" : "", 2 * (int)kind, "", text);
}

static void print_ending(Story *story) {
    const Plan *plan = story->plan;
    const Histogram *histogram = plan->game->histogram;
    Text line = {0};
    text_add(&line, "Outcome:");
    if (histogram) text_format(&line, " %s.", histogram->outcomes[story->row[plan->column_count]]);
    const char *separator = " ";
    for (int m = 0; m < plan->game->metric_count; m++) {
        const Metric *metric = &plan->game->metrics[m];
        double value = value_of(story, m);
        if (!(value > 0) || (metric->kind == METRIC_RATE && histogram)) continue;
        text_format(&line, "%s%s=", separator, metric->name);
        separator = ", ";
        if (metric->kind == METRIC_SHARE)
            text_add(&line, figure_text(&story->arena, metric, value, 0));
        else
            text_format(&line, "%.10g", value);
    }
    Text text = {0};
    text_add_char(&text, '\n');
    text_add_wrapped(&text, line.chars, 0);
    text_free(&line);
    text_print(&text, stdout);
}

static bool tell_in_words(Story *story) {
    const Scenario *scenario = story->scenario;
    Text heading = {0};
    if (scenario->name && *scenario->name) text_format(&heading, "%s: ", scenario->name);
    text_format(&heading, "%s %" PRIu64 ", seed %" PRIu64 "%s", scenario->game->trial_noun,
                story->trial.number, scenario->seed, scenario->axis_count ? ", at " : "");
    grid_label(scenario->axes, scenario->axis_count, story->point, &heading);
    text_add_char(&heading, '\n');
    text_print(&heading, stdout);
    if (!play(story, print_note, NULL)) return false;
    print_ending(story);
    return true;
}

static void add_note(void *json, NoteKind kind, const char *text) {
    json_open_object(json);
    json_key(json, "kind");
    json_string(json, NOTE_KINDS[kind]);
    json_key(json, "text");
    json_string(json, text);
    json_close_object(json);
}

static void add_values(Json *json, const Story *story, const char *key, int first, int count) {
    json_key(json, key);
    json_open_object(json);
    for (int c = first; c < first + count; c++) {
        if (!story->plan->columns[c].divisor) continue;
        json_key(json, story->plan->columns[c].metric->name);
        json_number(json, value_of(story, c));
    }
    json_close_object(json);
}

static void add_ending(Json *json, const Story *story) {
    const Plan *plan = story->plan;
    const Game *game = plan->game;
    json_key(json, "outcome");
    json_string(json, game->histogram ? game->histogram->outcomes[story->row[plan->column_count]] : NULL);
    add_values(json, story, "metrics", 0, game->metric_count);
    int column = game->metric_count;
    for (int b = 0; b < game->breakdown_count; b++) {
        const Breakdown *breakdown = &game->breakdowns[b];
        int members = breakdown->count(plan->rules);
        int width = breakdown->metric_count + (breakdown->reached != NULL);
        if (!members) continue;
        json_key(json, breakdown->plural);
        json_open_object(json);
        for (; members--; column += width)
            add_values(json, story, plan->columns[column].member, column, width);
        json_close_object(json);
    }
}

static bool tell_in_json(Story *story) {
    const Scenario *scenario = story->scenario;
    Text text = {0};
    Json json = {&text};
    json_open_object(&json);
    json_key(&json, "name");
    json_string(&json, scenario->name);
    json_key(&json, "seed");
    json_unsigned(&json, scenario->seed);
    json_key(&json, "at");
    json_point(&json, scenario->axes, scenario->axis_count, story->point);
    json_key(&json, "fight");
    json_unsigned(&json, story->trial.number);
    json_key(&json, "lines");
    json_open_array(&json);
    bool sound = play(story, add_note, &json);
    json_close_array(&json);
    if (sound) add_ending(&json, story);
    json_close_object(&json);
    text_add_char(&text, '\n');
    text_print(&text, stdout);
    return sound;
}

Status story_print(const Scenario *scenario, size_t point, const Plan *plan, uint64_t number, bool as_json) {
    Story story = {scenario, point, plan, {scenario->seed, number}};
    story.row = ARENA_NEW(&story.arena, int64_t, plan_row_width(plan));
    story.trial.scratch = player_scratch(&story.arena, plan->game);
    bool sound = as_json ? tell_in_json(&story) : tell_in_words(&story);
    arena_free(&story.arena);
    if (sound) return STATUS_DONE;
    fflush(stdout);
    complain("%s %" PRIu64 ": %s", plan->game->trial_noun, number, story.trial.fault);
    return STATUS_BAD_INPUT;
}
