# One party, and one hard battle for it in each tier. Each scenario of the suite adds a variant.
party:
  fighter: {use: fighter, level: 3}
  rogue: {use: rogue, level: 3}
  cleric: {use: cleric, level: 3}
  wizard: {use: wizard, level: 3}
foes:
  leader: {use: troll}
  troops: {use: bugbear, count: 2}
  mooks: {use: drow-soldier, count: 5}
sweep:
  tier:
    cases:
      adventurer: {}
      champion:
        party.*.level: 6
        foes.leader.use: large-green-dragon
        foes.troops.use: drow-darkbolt
        foes.mooks.use: orc-rager
      epic:
        party.*.level: 9
        foes.leader.use: huge-green-dragon
        foes.troops.use: vampire
        foes.mooks.use: great-fang-cadre
fights: 20000
