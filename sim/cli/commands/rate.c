/* affray rate: what is each of these monsters really worth? */
#include "sim/cli/flags.h"
#include "sim/cli/inputs.h"
#include "sim/cli/progress.h"
#include "sim/cli/study_report.h"

static const Flag FLAG_MONSTER = {"monster", "NAME", "rate only this one", .repeats = true};
static const Flag FLAG_PARTY = {"party", "FILE",
                                "use this scenario's party, rules and tactics, but not its foes or sweep"};

static Status run(const Arguments *arguments) {
    ProgressBar bar = progress_start();
    RunOptions options = {.tick = progress_tick, .user = &bar};
    if (!flags_threads(arguments, &options.threads)) return STATUS_BAD_INPUT;
    FlagValues names = flag_values(arguments, &FLAG_MONSTER);
    RateRequest request = {
        arguments->operands, arguments->operand_count,           names.values,
        names.count,         flag_value(arguments, &FLAG_PARTY), flags_scenario_options(arguments)};
    Problems problems = {0};
    Ratings ratings;
    bool sound = rate(&request, &options, &ratings, arguments->arena, &problems) && ratings.rated_count;
    progress_clear(&bar);
    report_problems(&problems, STATUS_DONE);
    if (sound) (flag_given(arguments, &FLAG_JSON) ? rate_print_json : rate_print_table)(&ratings);
    fflush(stdout);
    for (int i = ratings.rated_count; i < ratings.count; i++)
        complain("%s is not rated: %s", ratings.ratings[i].name, ratings.ratings[i].failure);
    scenario_free(ratings.party);
    return sound ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command rate_command = {
    .name = "rate",
    .group = GROUP_STUDY,
    .summary = "Rank monsters by what they are really worth",
    .details = "Rates the `library` of each file or folder, or with none the built-in one. A fair battle's "
               "worth of the "
               "monster fights a party (4,000 times, unless --fights is given), and its worth is the number "
               "of baseline "
               "monsters of its level and strength, for each of it, that cost the party as many hit points. "
               "A monster "
               "that cannot be played is named on standard error, and the rest go on.\n\n"
               "The stock party has the highest level at which the monster is not below a fair one: level 0 "
               "meets level "
               "1, level 11 meets level 9, and levels 12 to 14 meet level 10. Your own party keeps its "
               "level, and meets "
               "only the monsters that the battle-building tables allow it.",
    .operands = "[FILE...]",
    .max_operands = ANY_NUMBER,
    .flags = (const Flag *const[]){&FLAG_MONSTER, &FLAG_PARTY, &FLAG_SET, &FLAG_FIGHTS, &FLAG_SEED,
                                   &FLAG_JSON, &FLAG_THREADS, NULL},
    .examples =
        (const Example[]){
            {"rate bestiary.yaml", "Which of my monsters are over- or under-tuned?"},
            {"rate --party our-table.yaml", "What are the built-in monsters worth against our heroes?"},
            {"rate --monster ghoul --set rules.nastier=on", "One monster, with its nastier specials."},
            {0},
        },
    .run = run,
};
