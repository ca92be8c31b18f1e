#include "sim/cli/flags.h"

enum { MAX_THREADS = 1024 };

const Flag FLAG_SET = {"set", "PATH=VALUE", "change a setting, such as party.jak.hp=50", .repeats = true};
const Flag FLAG_SWEEP = {"sweep", "PATH=A,B,C", "try each of these values of a setting", .repeats = true};
const Flag FLAG_FIGHTS = {"fights", "N", "play this many fights at each point"};
const Flag FLAG_PRECISION = {"precision", "P",
                             "play until the 95% interval is this narrow on each side: 0.5%, or rounds=0.02"};
const Flag FLAG_SEED = {"seed", "N", "roll other dice"};
const Flag FLAG_THREADS = {"threads", "N", "use this many threads (one for each core, or OMP_NUM_THREADS)"};
const Flag FLAG_JSON = {"json", NULL, "print JSON"};

ScenarioOptions flags_scenario_options(const Arguments *arguments) {
    FlagValues sets = flag_values(arguments, &FLAG_SET);
    FlagValues sweeps = flag_values(arguments, &FLAG_SWEEP);
    return (ScenarioOptions){.sets = sets.values,
                             .set_count = sets.count,
                             .sweeps = sweeps.values,
                             .sweep_count = sweeps.count,
                             .fights = flag_value(arguments, &FLAG_FIGHTS),
                             .precision = flag_value(arguments, &FLAG_PRECISION),
                             .seed = flag_value(arguments, &FLAG_SEED)};
}

bool flags_threads(const Arguments *arguments, int *threads) {
    int64_t count = 0;
    if (!flag_integer(arguments, &FLAG_THREADS, 1, MAX_THREADS, &count)) return false;
    *threads = (int)count;
    return true;
}
