/* The commands know a side game only through its interface. */
#include "tests/core/games/figures.h"

static void try_every_command(const char *name, const char *change, const char *vary, const char *target) {
    const char *example = FORMAT(SOURCE_DIR "/configs/examples/%s.yaml", name);
    AFFRAY_OK("run", example, "--fights", "200", "-o", "whole.h5");
    AFFRAY_OK("run", example, "--fights", "200", "--shard", "0/2", "-o", "0.h5");
    AFFRAY_OK("run", example, "--fights", "200", "--shard", "1/2", "-o", "1.h5");
    AFFRAY_OK("merge", "0.h5", "1.h5", "-o", "merged.h5");
    cr_expect(scratch_files_equal("whole.h5", "merged.h5"));
    AFFRAY_OK("diff", "whole.h5", "merged.h5");
    expect_contains(AFFRAY_OK("export", "whole.h5").out, "_se,");
    expect_contains(AFFRAY_OK("replay", "whole.h5", "--fight", "3").out, "game 3");
    json_at(AFFRAY_JSON("compare", example, "--set", change, "--fights", "200", "--json"),
            "points/1/differences");
    json_at(AFFRAY_JSON("sensitivity", example, "--fights", "200", "--json"), "settings/0/path");
    expect_contains(
        AFFRAY_OK("solve", example, "--vary", vary, "--target", target, "--fights", "500", "--json").out,
        "\"crossings\": [{");
    expect_failure(AFFRAY("odds", example), 2, "battle");
}

Test(games, half_right) { try_every_command("half-right", "known_by=40%", "known_by", "win_rate=15%"); }
Test(games, dwarf_draft) {
    try_every_command("dwarf-draft", "tiles.cook.round_1=9", "tiles.cook.round_1", "score=19");
}
Test(games, cultists) { try_every_command("cultists", "willing=2", "turns", "extra_spaces=10"); }
