#include "sim/cli/run_flags.h"

#include "sim/cli/flags.h"

#include <ctype.h>
#include <stdlib.h>

/* With the time that a large file takes to write, this is still once a minute. */
enum { CHECKPOINT_SECONDS = 45, LONGEST_CHECKPOINT_SECONDS = 86400, MOST_SHARDS = 1000000 };

const Flag FLAG_RUN_OUTPUT = {
    "output", "PATH", "the result file, or a folder for several (results/NAME-HASH.h5)", .letter = 'o'};
const Flag FLAG_RESUME = {"resume", NULL, "go on from the checkpoint, or top up the finished result file"};
const Flag FLAG_CHECKPOINT_EVERY = {"checkpoint-every", "SECONDS", "how often to save the work so far (45)"};
const Flag FLAG_SHARD = {"shard", "I/N",
                         "play every Nth point, starting with point I (from 0), for `affray merge`"};
const Flag FLAG_SAMPLES = {"samples", NULL, "keep a row for each fight in the result file"};

static bool read_shard(const Arguments *arguments, Shard *shard) {
    const char *text = flag_value(arguments, &FLAG_SHARD);
    if (!text) return true;
    char *end = NULL;
    long index = strtol(text, &end, 10);
    long count = isdigit((unsigned char)*text) && *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || index >= count || index < 0 || count > MOST_SHARDS) {
        usage_error(arguments,
                    "--shard takes I/N, with I from 0 to N-1 and N up to %d, such as 0/4; not `%s`",
                    MOST_SHARDS, text);
        return false;
    }
    *shard = (Shard){(int)index, (int)count};
    return true;
}

bool run_request_read(const Arguments *arguments, RunRequest *request) {
    *request = (RunRequest){.arguments = arguments,
                            .options = flags_scenario_options(arguments),
                            .checkpoint_every = CHECKPOINT_SECONDS,
                            .resume = flag_given(arguments, &FLAG_RESUME),
                            .samples = flag_given(arguments, &FLAG_SAMPLES),
                            .json = flag_given(arguments, &FLAG_JSON)};
    return flags_threads(arguments, &request->threads) && read_shard(arguments, &request->shard) &&
           flag_number(arguments, &FLAG_CHECKPOINT_EVERY, 0, LONGEST_CHECKPOINT_SECONDS,
                       &request->checkpoint_every);
}
