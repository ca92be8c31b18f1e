/* Runs a side game, and checks a figure against its closed form. */
#pragma once

#include "tests/support/program.h"

#include <criterion/criterion.h>
#include <math.h>

#define FORMAT(...) arena_format(test_arena(), __VA_ARGS__)

static inline const Node *play(const char *scenario) {
    scratch_write("game.yaml", scenario);
    return json_at(AFFRAY_JSON("run", "game.yaml", "--fights", "40000", "--json"), "points/0");
}

/* `path` is such as "metrics/win_rate". */
static inline void expect_figure(const Node *point, const char *path, double exact) {
    double value = json_number_at(json_at(point, path), "value");
    double error = json_number_at(json_at(point, path), "se");
    cr_expect_leq(fabs(value - exact), 4 * error + 1e-12, "%s is %g, not %g", path, value, exact);
}

static inline double choose(int n, int k) {
    double ways = k >= 0 && k <= n;
    for (int i = 0; i < k; i++) ways *= (double)(n - i) / (i + 1);
    return ways;
}

static inline double binomial(int n, int k, double p) { return choose(n, k) * pow(p, k) * pow(1 - p, n - k); }
