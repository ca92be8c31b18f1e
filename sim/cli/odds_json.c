#include "sim/cli/print_odds.h"
#include "sim/scenario/battle/keys.h"

#include <math.h>

/* Sums of twentieths pick up rounding errors in their last digits. */
static void put_number(Json *json, const char *key, double number) {
    json_key(json, key);
    json_number(json, round(number * 1e9) / 1e9);
}

static void put_text(Json *json, const char *key, const char *text) {
    json_key(json, key);
    json_string(json, text);
}

static const char *frequency_of(const Uses *uses) {
    if (uses->recharge) return "recharge";
    if (uses->fewest_per_day) return "daily";
    return uses->per_battle.constant || uses->per_battle.term_count ? "per_battle" : "at_will";
}

static void put_attack(Json *json, const Day *day, const Battle *battle, const AttackOdds *odds) {
    json_open_object(json);
    put_text(json, "attacker", day->entry_labels[odds->attacker->entry]);
    put_text(json, "attack", odds->attack->record.name);
    put_text(json, "target", day->entry_labels[odds->target->entry]);
    put_text(json, "vs", DEFENSE_NAMES[odds->attack->vs]);
    put_text(json, "frequency", frequency_of(&odds->attack->record.uses));
    put_number(json, "times", odds->swings);
    json_key(json, "leaves_damage_out");
    json_bool(json, odds->leaves_damage_out);
    json_key(json, "by_escalation");
    json_open_array(json);
    for (int face = 0; face <= battle->escalation_max; face++) {
        const RollOdds *roll = &odds->by_escalation[face];
        json_open_object(json);
        put_number(json, "escalation", face);
        put_number(json, "hit", roll->hit);
        put_number(json, "crit", roll->crit);
        put_number(json, "damage", roll->damage);
        put_number(json, "damage_on_hit", roll->damage_on_hit);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void put_stunts(Json *json, const Day *day, const StuntOdds *odds) {
    json_open_object(json);
    put_text(json, "stunter", day->entry_labels[odds->stunter->entry]);
    put_text(json, "target", day->entry_labels[odds->target->entry]);
    json_key(json, "chances");
    json_open_object(json);
    for (int stunt = 0; stunt < STUNT_COUNT; stunt++)
        put_number(json, MIX_TABLE.settings[stunt].name, odds->chances[stunt]);
    json_close_object(json);
    json_close_object(json);
}

static void put_checks(Json *json, const Day *day, const CheckOdds *odds) {
    json_open_object(json);
    put_text(json, "monster", day->entry_labels[odds->monster->entry]);
    json_key(json, "bonuses");
    json_open_object(json);
    for (int score = 0; score < ABILITY_SCORE_COUNT; score++)
        put_number(json, ABILITY_SCORE_NAMES[score], odds->bonuses[score]);
    json_close_object(json);
    json_key(json, "hero_wins");
    json_open_object(json);
    for (int i = 0; i < odds->opposed_count; i++) {
        json_key(json, day->entry_labels[odds->opposed[i].hero->entry]);
        json_open_object(json);
        for (int score = 0; score < ABILITY_SCORE_COUNT; score++)
            put_number(json, ABILITY_SCORE_NAMES[score], odds->opposed[i].hero_wins[score]);
        json_close_object(json);
    }
    json_close_object(json);
    json_close_object(json);
}

void odds_in_json(Json *json, const Day *day, const Battle *battle, const Odds *odds) {
    json_key(json, "attacks");
    json_open_array(json);
    for (int i = 0; i < odds->attack_count; i++) put_attack(json, day, battle, &odds->attacks[i]);
    json_close_array(json);
    json_key(json, "stunts");
    json_open_array(json);
    for (int i = 0; i < odds->stunt_count; i++) put_stunts(json, day, &odds->stunts[i]);
    json_close_array(json);
    json_key(json, "checks");
    json_open_array(json);
    for (int i = 0; i < odds->check_count; i++) put_checks(json, day, &odds->checks[i]);
    json_close_array(json);
}
