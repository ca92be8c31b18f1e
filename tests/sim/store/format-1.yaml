# The scenario of format-1.h5, which was run with --samples. It has an axis of each kind.
name: Zoë at the ford
party:
  zoë: {use: fighter, level: 2}
  tuli: {use: cleric, level: 2}
foes:
  knights: {use: baseline, level: 3, count: 2}
rules:
  honorable: on
sweep:
  foes.knights.count: [1, 3]
  rules.honorable.fall_at: [0%, 1/3]
  rules.honorable.mercy: [false, true]
  tactics.foes.target: [weakest, random]
against: {honorable_fall_at: 0%}
fights: 6
