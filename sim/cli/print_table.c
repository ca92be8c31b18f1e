/* Results as a page for people: what was played, and then the tables that suit it. */
#include "sim/cli/figures.h"
#include "sim/cli/layout.h"
#include "sim/cli/page.h"
#include "sim/cli/print_results.h"

#include <inttypes.h>

/* Nobody reads a table that is longer, so it gives way to its first rows and a hint. */
enum { MOST_ROWS = 200, ROWS_WHEN_CUT = 40 };

const char *member_label(const Results *results, int column) {
    const ResultColumn *about = &results->columns[column];
    if (!about->breakdown) return "";
    return results->members[about->breakdown - results->game->breakdowns].labels[about->member];
}

static void choose_points(Page *page) {
    size_t *points = NULL;
    for (size_t point = 0; point < page->results->point_count; point++)
        if (page->results->tallies[point].fights && point_is_at(page->results, page->view.at, point))
            *ARENA_PUSH(&page->arena, points, page->point_count) = point;
    page->points = points;
}

static void choose_columns(Page *page) {
    const Results *results = page->results;
    int *columns = NULL;
    int count = page->view.columns ? page->view.column_count : results->game->metric_count;
    for (int i = 0; i < count; i++) {
        int column = page->view.columns ? page->view.columns[i] : i;
        const Metric *metric = results->columns[column].metric;
        bool is_goal = !results->goal.fights && metric == results->goal.metric;
        bool wanted = page->view.columns || metric->headline || is_goal || column == 0;
        if (wanted && results_have_column(results, column))
            *ARENA_PUSH(&page->arena, columns, page->column_count) = column;
    }
    page->columns = columns;
}

static void add_effort(Page *page) {
    const Results *results = page->results;
    uint64_t total = 0;
    for (int i = 0; i < page->point_count; i++) total += results->tallies[page->points[i]].fights;
    const char *noun = results->game->trial_noun;
    const char *points = counted(&page->arena, (uint64_t)page->point_count, "point");
    if (page->point_count <= 1)
        text_add(&page->text, counted(&page->arena, total, noun));
    else if (total == results->goal.fights * (uint64_t)page->point_count)
        text_format(&page->text, "%s of %s", points, counted(&page->arena, results->goal.fights, noun));
    else
        text_format(&page->text, "%s, %s in all", points, counted(&page->arena, total, noun));
    if (results->goal.fights) return;
    const Metric *metric = results->goal.metric ? results->goal.metric : results->game->metrics;
    bool percentage = metric->kind != METRIC_MEAN;
    text_format(&page->text, ", for %s%s within ±%g%s",
                results->goal.of_difference ? "the difference in " : "", metric->name,
                results->goal.precision * (percentage ? 100 : 1), percentage ? " points" : "");
}

static void add_heading(Page *page) {
    const Results *results = page->results;
    if (*results->name) text_format(&page->text, "%s\n", results->name);
    if (page->point_count == 1 && results->axis_count) {
        text_add(&page->text, "At ");
        grid_label(results->axes, results->axis_count, page->points[0], &page->text);
        text_add_char(&page->text, '\n');
    }
    add_effort(page);
    text_format(&page->text, ", seed %" PRIu64 "\n", results->seed);
    if (results_complete(results)) return;
    uint64_t finished = 0;
    for (size_t point = 0; point < results->point_count; point++)
        finished += tally_finished(&results->tallies[point]);
    if (results->shard.count)
        text_format(&page->text, "Shard %d/%d. ", results->shard.index, results->shard.count);
    text_format(&page->text, "Incomplete: %s of %s finished\n", count_text(&page->arena, finished),
                counted(&page->arena, results->point_count, "point"));
}

void results_print_table(const Results *results, const View *view) {
    Page page = {results, view ? *view : (View){0}};
    choose_points(&page);
    choose_columns(&page);
    add_heading(&page);
    int hidden = page.point_count > MOST_ROWS && !page.view.all_rows ? page.point_count - ROWS_WHEN_CUT : 0;
    page.point_count -= hidden;
    if (page.point_count && !page.column_count)
        text_add(&page.text, "\nThese rules have none of those metrics.\n");
    if (page.point_count && page.column_count) {
        if (page.point_count == 1)
            page_add_point(&page);
        else
            page_add_grid(&page);
        if (results->paired) page_add_differences(&page);
    }
    if (hidden)
        text_format(
            &page.text,
            "\n%s more points are not shown. --all prints them, and `affray show --at AXIS=VALUE` a slice.\n",
            count_text(&page.arena, (uint64_t)hidden));
    text_print(&page.text, stdout);
    arena_free(&page.arena);
}
