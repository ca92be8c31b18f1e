name: The same fight at any level, where only the dice and the figures grow
party:
  heroes: {use: adventurer, count: 5, level: 1}
foes:
  monsters: {use: baseline, count: 5, level: party_level}
