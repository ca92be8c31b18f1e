/* What `affray run` was asked to do, apart from its files. */
#pragma once

#include "sim/cli/command.h"
#include "sim/results/results.h"
#include "sim/scenario/scenario.h"

extern const Flag FLAG_RUN_OUTPUT, FLAG_RESUME, FLAG_CHECKPOINT_EVERY, FLAG_SHARD, FLAG_SAMPLES;

typedef struct {
    const Arguments *arguments;
    ScenarioOptions options;
    int threads;
    double checkpoint_every; /* seconds */
    Shard shard;
    bool resume, samples, json;
} RunRequest;

/* False, having said why, if a flag is wrong. */
bool run_request_read(const Arguments *arguments, RunRequest *request);
