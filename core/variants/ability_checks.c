/* Monster ability checks: bonuses drawn from a monster's defenses. */
#include "core/battle/rules.h"

int ability_bonus(Fight *f, Creature *monster, AbilityScore score) {
    Stat defense = score <= DEX ? STAT_PD : STAT_MD;
    return stat_for_roll(f, monster, defense, NULL) - 10 + monster->kind->checks[score];
}
