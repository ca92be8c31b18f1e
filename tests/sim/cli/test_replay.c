/* `replay` tells the fights of a run. */
#include "tests/support/duel.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>
#include <math.h>

enum { FIGHTS = 12 };

static const Node *replay(const char *flag, const char *value) {
    return AFFRAY_JSON("replay", "a.h5", "--at", "orc_hp=30", "--json", flag, value);
}

Test(replay, the_fights_add_up_to_the_run_and_find_picks_among_them) {
    scratch_write_duel("duel.yaml", "sweep: {foes.orc.hp: [20, 30]}\nfights: 12");
    const Node *run = json_at(AFFRAY_JSON("run", "duel.yaml", "--json", "-o", "a.h5"), "points/1");
    double damage = 0;
    double most_rounds = 0;
    int longest = -1;
    int first_loss = -1;
    for (int number = 0; number < FIGHTS; number++) {
        const Node *fight = replay("--fight", arena_format(test_arena(), "%d", number));
        cr_expect_gt(json_at(fight, "lines")->count, 3);
        damage += json_number_at(fight, "entries/party.duelist/damage_dealt");
        if (json_number_at(fight, "metrics/rounds") > most_rounds) longest = number;
        most_rounds = fmax(most_rounds, json_number_at(fight, "metrics/rounds"));
        if (first_loss < 0 && json_number_at(fight, "metrics/loss_rate") == 1) first_loss = number;
    }
    cr_expect_float_eq(damage / FIGHTS, json_number_at(run, "entries/party.duelist/damage_dealt/value"),
                       1e-9);
    cr_expect_eq(json_number_at(replay("--find", "longest"), "fight"), longest);
    cr_expect_eq(json_number_at(replay("--find", "loss"), "fight"), first_loss);
}

Test(replay, in_words) {
    scratch_write_duel("duel.yaml", "");
    const char *story = AFFRAY_OK("replay", "duel.yaml", "--find", "typical").out;
    expect_contains(story, "orc");
    expect_contains(story, "Outcome: win. rounds=5,");
}

Test(replay, mistakes_and_vain_searches) {
    scratch_write_duel("duel.yaml", "");
    expect_failure(AFFRAY("replay", "duel.yaml", "--find", "death"), 1, "found no death in 10,000 fights");
    expect_failure(AFFRAY("replay", "duel.yaml", "--find", "longets"), 2, "did you mean longest?");
    expect_failure(AFFRAY("replay", "duel.yaml", "--find", "loss", "--fight", "1"), 2, "not both");
    expect_failure(AFFRAY("replay", "duel.yaml", "--fight", "-1"), 2, "from 0");
    expect_failure(AFFRAY("replay", "duel.yaml", "--fights", "3"), 2, "did you mean --fight?");
    expect_failure(AFFRAY("replay", "duel.yaml", "--at", "level=3"), 2, "nothing is swept");
}
