/* The parts of a printed table of results. */
#pragma once

#include "sim/cli/view.h"

typedef struct {
    const Results *results;
    View view;
    const size_t *points; /* those that get a row */
    int point_count;
    const int *columns; /* those chosen, or else the headlines */
    int column_count;
    Arena arena;
    Text text;
} Page;

/* The only point in full: its metrics with their intervals, and each breakdown. */
void page_add_point(Page *page);

/* A row for each point. */
void page_add_grid(Page *page);

/* The same for differences, leaving out the points that they are taken from. */
void page_add_differences(Page *page);

/* "party.jak", or "" for a metric of the whole trial. */
const char *member_label(const Results *results, int column);
