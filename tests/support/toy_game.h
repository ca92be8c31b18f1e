/* A game whose answers are known exactly, for testing the runner and the statistics. Each trial rolls a d100
 * and a d6: the d100 wins below `odds`, and the d6 is the length. */
#pragma once

#include "sim/run/run.h"

enum { TOY_WIN, TOY_SCORE, TOY_LOSS_SHARE, TOY_METRICS };

typedef struct {
    int odds;             /* in 100 */
    int64_t scale, floor; /* the score is floor + scale * d6, and 1 more on a win */
    int64_t divisor;      /* of loss_share, whose integer is the d6 */
    /* Stage S is reached when the d6 is above S, and then costs the d6. NULL-terminated. */
    const char *stages[4];
    uint64_t fault_from;  /* if set, every 1,000th trial from this one has a fault */
    const char *mistake;  /* if set, no plan can be made */
    const char *left_out; /* if set, it is unmodelled */
} Toy;

extern const Game toy_game;

const Plan *toy_plan(const Toy *toy, Arena *arena);

/* One axis, `toy`, labelled a, b, c and so on, with a point for each of up to eight toys. */
Results toy_description(int count, int against, Goal goal);
Planner toy_planner(const Toy *toys);

/* Both fail the test on a problem. */
Results *toy_prepare(Results description, const Toy *toys);
Results *toy_run(Results description, const Toy *toys, int threads);

void expect_same_tallies(const Results *a, const Results *b);
