/* A plan is one sweep point, ready to play: flat, read-only, and safe to share between threads. */
#pragma once

#include "core/game.h"

/* What one integer of a trial's row means. */
typedef struct {
    const Metric *metric;
    const Breakdown *breakdown; /* NULL for a metric of the whole trial */
    const char *member;         /* "party.jak", with a breakdown */
    int64_t divisor;            /* 0 if this plan does not have the metric */
    int given;                  /* the column that says whether this one counts in a trial, or -1 */
} Column;

typedef struct {
    const char *creature; /* "foes.ghoul" */
    const char *what;
} Unmodelled;

typedef struct {
    const Game *game;
    const void *rules;
    const Column *columns;
    int column_count;
    const Unmodelled *unmodelled;
    int unmodelled_count;
} Plan;

int plan_count_columns(const Game *game, const void *rules);

/* `columns` has room for plan_count_columns() and lives as long as the plan. */
Plan plan_make(const Game *game, const void *rules, Column *columns);

/* With a histogram, the outcome and the length follow the columns. */
static inline int plan_row_width(const Plan *plan) {
    return plan->column_count + (plan->game->histogram ? 2 : 0);
}
