# A dwarven hold and a dark elf host meet in the deep, three dice a side. How much does the wider war weigh on
# the heroes' own fight, and how much more once either army has the upper hand?
name: Dwarves against dark elves
party:
  fighter: {use: fighter, level: 5, tags: [humanoid, dwarf]}
  cleric: {use: cleric, level: 5, tags: [humanoid, dwarf]}
  paladin: {use: paladin, level: 5, tags: [humanoid, dwarf]}
  ranger: {use: ranger, level: 5}
  wizard: {use: wizard, level: 5}
foes:
  sorceress: {use: drow-spider-sorceress}
  darkbolt: {use: drow-darkbolt}
  maidens: {use: drow-sword-maiden, count: 3}
  soldiers: {use: drow-soldier, count: 5}
rules:
  mass_combat:
    ally_dice: 3
    enemy_dice: 3
    reinforcements: {use: drow-soldier, count: 1d4+1}
sweep:
  war:
    cases:
      even: {}
      dwarves_winning: {rules.mass_combat.enemy_dice: 1}
      elves_winning: {rules.mass_combat.ally_dice: 1}
      far_away: {rules.mass_combat: off}
against: {war: even}
fights: 5000
