# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
library:
  giant-ant:
    about: About the weakest thing worth rolling initiative for.
    kind: monster
    level: 0
    role: troop
    tags: [beast]
    initiative: +0
    hp: 20
    ac: 14
    pd: 13
    md: 9
    attacks:
      mandibles: {bonus: +5, damage: 3, triggers: [{when: natural 16+, ongoing: 1d3, type: acid}]}
    unmodelled: [climbing]

  wolf:
    about: Bites better for each packmate on its prey.
    kind: monster
    level: 1
    role: troop
    tags: [beast]
    initiative: +4
    hp: 28
    ac: 17
    pd: 15
    md: 11
    attacks:
      bite: {bonus: +5, damage: 5}
    traits:
      pack attack: {when: target enemies engaged 2+, modify: {attack: +2, damage: +2}}
      full pack: {when: target enemies engaged 3+, modify: {attack: +2, damage: +2}}

  dire-bear:
    about: A wall of hit points that goes for the wounded.
    kind: monster
    level: 4
    role: troop
    size: large
    tags: [beast]
    initiative: +7
    hp: 130
    ac: 19
    pd: 19
    md: 14
    attacks:
      bite: {bonus: +8, damage: 24, triggers: [{when: natural even hit, extra_damage: 2d6}]}
    traits:
      savage: {when: target is staggered, modify: {attack: +2}}
    unmodelled: [a random dire feature]

  owlbear:
    about: Pins its prey, and attacks twice on an even escalation die.
    kind: monster
    level: 4
    role: wrecker
    size: large
    tags: [beast]
    initiative: +8
    hp: 101
    ac: 19
    pd: 17
    md: 13
    attacks:
      rip and peck:
        bonus: +9
        damage: 15
        triggers:
          - {when: crit and target is hampered, condition: stunned, until: end of its next turn}
          - {when: hit, condition: hampered, until: end of my next turn, while_engaged: true}
          - {when: escalation even, attack: rip and peck}
    unmodelled: [leaving with a limb, stalking in silence]

  wyvern:
    about: A heavy bite that sets up a poisoned sting.
    kind: monster
    level: 5
    role: wrecker
    size: large
    tags: [beast]
    initiative: +10
    hp: 140
    ac: 20
    pd: 19
    md: 14
    counters:
      poised: {max: 1}
    attacks:
      stinger:
        uses: spend 1 poised
        bonus: +10
        vs: pd
        damage: 15
        triggers: [{when: hit, ongoing: 10, type: poison, until: hard save}]
      jaws: {bonus: +10, damage: 35, triggers: [{when: natural even hit, set: {poised: 1}}]}
    unmodelled: [flight, nastier poison that grows with the escalation die]

  manticore:
    about: Poisons with tail spikes, then bites the poisoned.
    kind: monster
    level: 6
    role: archer
    size: large
    tags: [beast]
    initiative: +13
    hp: 182
    ac: 22
    pd: 20
    md: 16
    tactics: {position: front}
    attacks:
      crushing jaws: {only: is taking ongoing damage, bonus: +11, damage: 50}
      tail volley:
        when: is free and round 1
        range: close
        targets: 1d3
        bonus: +13
        triggers: [&venom {when: hit, ongoing: 5, type: poison, until: hard save}]
        always: &strain [{to: self, damage: 1d6}, {when: is staggered, to: self, damage: 1d6}]
      paws: {bonus: +11, times: 2, damage: 20, triggers: [{when: natural 16+, to: other enemy, attack: tail spike}]}
      tail spike: {uses: triggered, range: close, bonus: +13, triggers: [*venom], always: *strain}
    unmodelled: [flight, telling poison from other ongoing damage]
