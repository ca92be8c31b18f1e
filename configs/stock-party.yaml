# The party that `affray rate` sets monsters against, at the level that suits each. It is built into the program.
name: the stock party
party:
  fighter: {use: fighter}
  paladin: {use: paladin}
  rogue: {use: rogue}
  cleric: {use: cleric}
  wizard: {use: wizard}
foes:
  monster: {use: baseline, level: fair_level, count: 5}
