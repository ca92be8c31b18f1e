/* Prints the win rate at each point of a scenario: win_rates FILE [PATH=VALUE...] */
#include <affray.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static void print_messages(char *messages) {
    if (messages) fputs(messages, stderr);
    free(messages);
}

static bool print_point(const AffrayScenario *scenario, size_t point) {
    char *messages = NULL;
    AffrayPlan *plan = affray_plan_make(scenario, point, NULL, &messages);
    print_messages(messages);
    if (!plan) return false;

    AffrayResults *results = affray_play(plan, affray_scenario_seed(scenario), 0, 0, &messages);
    print_messages(messages);
    const AffrayMetric *wins = results ? affray_results_find(results, "win_rate", NULL) : NULL;
    if (wins) printf("%.4f (%.4f to %.4f) %s\n", wins->value, wins->low, wins->high, affray_plan_label(plan));

    bool played = results != NULL;
    affray_results_free(results);
    affray_plan_free(plan);
    return played;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("usage: win_rates FILE [PATH=VALUE...]\n", stderr);
        return EXIT_FAILURE;
    }
    char *messages = NULL;
    AffrayScenario *scenario = affray_scenario_load(argv[1], (const char *const *)argv + 2, &messages);
    print_messages(messages);

    bool sound = scenario != NULL;
    for (size_t point = 0; sound && point < affray_scenario_points(scenario); point++)
        sound = print_point(scenario, point);
    affray_scenario_free(scenario);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
