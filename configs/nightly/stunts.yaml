name: Dicey stunts in three tiers
include: [shared/tiers.yaml]
rules:
  stunts: on
sweep:
  rules.stunts.rate: [0%, 25%, 100%]
  rules.stunts.risk_rate: [0%, 50%, 100%]
against: {stunts_rate: 0%}
expect:
  # A stunt now and then is no great handicap, and some of them come off.
  - {at: {stunts_rate: 25%}, win_rate: {min: 50%}, stunts_landed: {min: 0.5}}
  - {at: {stunts_rate: 100%}, win_rate: {min: 35%}, rounds: {max: 8}}
  - {at: {stunts_risk_rate: 0%}, risks: {max: 0}}
