# Each point takes long enough for the test to catch its task in mid-run.
name: Three shards
party:
  heroes: {use: fighter, level: 3, count: 4}
foes:
  trolls: {use: baseline, level: 4, count: 4}
rules:
  honorable: on
sweep:
  rules.honorable.fall_at: [0%, 33%, 50%]
against: {honorable_fall_at: 0%}
fights: 100000
