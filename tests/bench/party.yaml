name: A library party of five at level 5, in a fair battle
party:
  fighter: {use: fighter, level: 5}
  paladin: {use: paladin, level: 5}
  rogue: {use: rogue, level: 5}
  cleric: {use: cleric, level: 5}
  wizard: {use: wizard, level: 5}
foes:
  sorceress: {use: drow-spider-sorceress}
  darkbolt: {use: drow-darkbolt}
  maidens: {use: drow-sword-maiden, count: 2}
  soldiers: {use: drow-soldier, count: 4}
