#include "core/engines/engines.h"

static bool always(void) { return true; }

#ifdef __x86_64__
static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}
#endif

const Engine ENGINES[] = {
#ifdef __x86_64__
    {"avx2", has_avx2, play_with_avx2},
#endif
    {"portable", always, play_portably},
};

const int ENGINE_COUNT = COUNT_OF(ENGINES);

const Engine *fastest_engine(void) {
    for (int i = 0; i < ENGINE_COUNT - 1; i++)
        if (ENGINES[i].runs_here()) return &ENGINES[i];
    return &ENGINES[ENGINE_COUNT - 1];
}
