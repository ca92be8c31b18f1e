#include "sim/study/stage.h"

static bool tick(void *user, Progress progress) {
    const Stage *stage = user;
    progress.done = stage->done + stage->share * progress.done;
    return stage->options->tick(stage->options->user, progress);
}

Results *stage_run(Stage stage, const Plan *plan, const Plan *base, uint64_t seed, Goal goal,
                   Problems *problems) {
    RunOptions options = {stage.options->threads, stage.first, stage.options->tick ? tick : NULL, &stage,
                          stage.options->interrupt};
    Results *results = run_plan(plan, base, seed, goal, &options, problems);
    if (results && results->tallies->status == POINT_CAPPED)
        warning(problems, (Place){0}, "some runs reached their cap, short of the precision");
    return results;
}
