name: Honorable combat in three tiers
include: [shared/tiers.yaml]
rules:
  honorable: on
sweep:
  rules.honorable.fall_at: [0%, 25%, 33%, 50%]
against: {honorable_fall_at: 0%}
expect:
  # The usual fall line spares lives, and leaves the contest open.
  - {at: {honorable_fall_at: 33%}, any_death_rate: {max: 10%}, win_rate: {min: 30%, max: 95%}}
  - {at: {honorable_fall_at: 50%}, rounds: {max: 4.5}}
  - {at: {honorable_fall_at: 0%}, win_rate: {min: 55%}, falls: {max: 0}}
