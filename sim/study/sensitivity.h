/* Which settings move a metric most: a step each way, on the same dice. */
#pragma once

#include "sim/results/estimate.h"
#include "sim/run/run.h"
#include "sim/study/knob.h"

typedef enum { STEP_DOWN, STEP_UP, STEP_WAYS } StepWay;

typedef struct {
    const char *label; /* NULL if the setting cannot go that way */
    double value;
    Estimate difference;
} Step;

typedef struct {
    const char *path, *label;
    bool is_share;
    double value;
    Step steps[STEP_WAYS];
    Estimate size; /* of the larger difference, without its sign */
    bool is_clear; /* the size is more than noise */
    int rank;      /* from 1; shared by those whose intervals overlap that of the first of them */
} Influence;

typedef struct {
    size_t point;
    const Metric *metric;
    const char *const *patterns; /* paths, or their beginnings; with none, the main settings */
    int pattern_count;

    /* What sensitivity_measure() fills in. */
    Estimate base;
    Influence *influences; /* in order of rank */
    int count;
} Sensitivity;

/* The influences live in `arena`. False, with problems, if a pattern names nothing or a trial faults. */
bool sensitivity_measure(const Scenario *scenario, const RunOptions *options, Sensitivity *sensitivity,
                         Arena *arena, Problems *problems);
