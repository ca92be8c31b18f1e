name: Mass combat in three tiers
include: [shared/tiers.yaml]
rules:
  mass_combat: on
sweep:
  rules.mass_combat.ally_dice: {from: 0, to: 3}
  rules.mass_combat.enemy_dice: {from: 0, to: 3}
against: {mass_combat_ally_dice: 0, mass_combat_enemy_dice: 0}
expect:
  # The wider war colours the heroes' fight, but does not decide it or drag it out.
  - {win_rate: {min: 35%}, rounds: {min: 3, max: 8}, draw_rate: {max: 2%}}
  - {at: {mass_combat_ally_dice: 2, mass_combat_enemy_dice: 2}, helps: {min: 1}, hindrances: {min: 1}}
  - {at: {tier: adventurer}, any_death_rate: {max: 15%}}
