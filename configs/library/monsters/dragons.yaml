# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
library:
  medium-white-dragon:
    about: A young dragon whose breath can hurt it too.
    kind: monster
    level: 2
    role: troop
    tags: [dragon]
    initiative: +6
    hp: 38
    ac: 18
    pd: 15
    md: 11
    escalator: true
    resist: {cold: 12+}
    vulnerable_to: [fire]
    attacks:
      claws and bite: {bonus: +6, times: 2, damage: 4, triggers: [{when: natural 16+, attack: ice breath}]}
      ice breath:
        uses: triggered
        range: close
        targets: 1d3
        bonus: +6
        vs: pd
        damage: 4
        type: cold
        triggers: [{when: natural odd, to: self, damage: 1d4, type: untyped}]
    unmodelled: [flight, a random dragon ability]

  medium-black-dragon:
    about: Breathes acid, and acts twice more often as the battle wears on.
    kind: monster
    level: 3
    role: wrecker
    tags: [dragon]
    initiative: +9
    hp: 42
    ac: 19
    pd: 17
    md: 15
    escalator: true
    tactics: {position: front}
    resist: {acid: 12+}
    vulnerable_to: [thunder]
    counters: &grace
      graces: {max: 5}
      shortfall: {max: 20}    # how far the grace die is above the escalation die
    attacks:
      acid breath:
        when: enemies 2+
        uses: 1d3 per battle and not twice running
        range: close
        targets: 1d3
        bonus: +9
        vs: pd
        damage: 5
        type: acid
        miss: 3
        triggers: [{when: hit, ongoing: 5}]
      claws and bite:
        bonus: +8
        times: 2
        damage: 4
        triggers: [{when: natural 16+, ongoing: 4, type: acid}]
    traits: &draconic_grace
      grace die:
        when: starts turn
        first_of:
          - {when: graces 0, set: {shortfall: 1d6}}
          - {when: graces 1, set: {shortfall: 1d8}}
          - {when: graces 2, set: {shortfall: 1d10}}
          - {when: graces 3, set: {shortfall: 1d12}}
          - {set: {shortfall: 1d20}}
      grace margin: {when: starts turn, add: {shortfall: -escalation}}
      draconic grace:
        when: starts turn and shortfall 0
        add: {graces: 1}
        all_of: [{attack: claws and bite}, {attack: claws and bite}]
    unmodelled: [flight, swimming, breathing with its extra action, a random dragon ability]

  medium-blue-dragon:
    about: Dazes with lightning, and follows a claw with a bite.
    kind: monster
    level: 5
    role: caster
    tags: [dragon]
    initiative: +9
    hp: 76
    ac: 22
    pd: 19
    md: 19
    escalator: true
    tactics: {position: front}
    resist: {lightning: 12+}
    vulnerable_to: [force]
    attacks:
      lightning breath:
        when: enemies 2+
        uses: 1d4 per battle and not twice running
        range: close
        targets: 1d3
        bonus: +9
        vs: pd
        damage: 8
        type: lightning
        triggers: [{when: natural even hit, condition: dazed}]
      claw: {bonus: +9, damage: 10, triggers: [{when: natural even, attack: bite}]}
      bite: {uses: triggered, bonus: +9, damage: 10, triggers: [{when: hit, damage: 2d6, type: lightning}]}
    unmodelled: [flight, countering spells, a random dragon ability]

  large-black-dragon:
    about: A grown black dragon, with deeper acid.
    kind: monster
    level: 6
    role: wrecker
    size: large
    tags: [dragon]
    initiative: +13
    hp: 160
    ac: 22
    pd: 20
    md: 18
    escalator: true
    tactics: {position: front}
    resist: {acid: 16+}
    vulnerable_to: [thunder]
    counters: *grace
    attacks:
      acid breath:
        when: enemies 2+
        uses: 1d3 per battle and not twice running
        range: close
        targets: 1d3
        bonus: +11
        vs: pd
        damage: 20
        type: acid
        miss: 10
        triggers: [{when: hit, ongoing: 10}]
      claws and bite:
        bonus: +11
        times: 2
        damage: 18
        triggers: [{when: natural 16+, ongoing: 10, type: acid}]
    traits: *draconic_grace
    unmodelled: [flight, swimming, breathing with its extra action, a random dragon ability]

  large-green-dragon:
    about: A good claw roll brings a bite, or a breath that hampers.
    kind: monster
    level: 7
    role: spoiler
    size: large
    tags: [dragon]
    initiative: +11
    hp: 230
    ac: 24
    pd: 21
    md: 16
    escalator: true
    resist: {poison: 16+}
    vulnerable_to: [psychic]
    attacks:
      claws:
        bonus: +12
        damage: 25
        triggers: [{when: natural 11-15, attack: bite}, {when: natural 16+, attack: poison breath}]
      bite: {uses: triggered, bonus: +12, damage: 38, triggers: [{when: natural 16+, ongoing: 10, type: poison}]}
      poison breath:
        uses: triggered
        range: close
        targets: 1d3
        bonus: +12
        vs: pd
        damage: 25
        type: poison
        triggers: [{when: hit, condition: hampered}]
    unmodelled: [flight, burrowing, a random dragon ability]

  huge-black-dragon:
    about: An ancient black dragon that hurts even when it misses.
    kind: monster
    level: 9
    role: wrecker
    size: huge
    tags: [dragon]
    initiative: +17
    hp: 510
    ac: 25
    pd: 23
    md: 21
    escalator: true
    tactics: {position: front}
    resist: {acid: 18+}
    counters: *grace
    attacks:
      acid breath:
        when: enemies 2+
        uses: 2d3 per battle and not twice running
        range: close
        targets: 1d3
        bonus: +14
        vs: pd
        damage: 50
        type: acid
        miss: 4d12
        triggers: [{when: hit, ongoing: 15}]
      claws and bite:
        bonus: +14
        times: 3
        damage: 30
        miss: 20
        triggers: [{when: natural 16+, ongoing: 15, type: acid}]
    traits:
      grace die:
        when: starts turn
        first_of:
          - {when: graces 0, set: {shortfall: 1d4}}
          - {when: graces 1, set: {shortfall: 1d6}}
          - {when: graces 2, set: {shortfall: 1d8}}
          - {when: graces 3, set: {shortfall: 1d10}}
          - {when: graces 4, set: {shortfall: 1d12}}
          - {set: {shortfall: 1d20}}
      grace margin: {when: starts turn, add: {shortfall: -escalation}}
      draconic grace:
        when: starts turn and shortfall 0
        add: {graces: 1}
        all_of: [{attack: claws and bite}, {attack: claws and bite}, {attack: claws and bite}]
    unmodelled: [flight, swimming, breathing with its extra action, a random dragon ability]

  large-red-dragon:
    about: Breathes fire on most of the party, and terrifies the wounded.
    kind: monster
    level: 10
    role: wrecker
    size: large
    tags: [dragon]
    initiative: +13
    hp: 400
    ac: 25
    pd: 24
    md: 20
    escalator: true
    tactics: {position: front}
    resist: {fire: 16+}
    vulnerable_to: [cold]
    fear: 72
    attacks:
      fiery breath:
        when: enemies 2+
        uses: 1d4 per battle and not twice running
        range: close
        targets: 2d3
        bonus: +15
        vs: pd
        damage: 40
        type: fire
        miss: half
      fangs: {bonus: +15, times: 2, damage: 35, triggers: [{when: natural even, uses: 1 per turn, attack: fangs}]}
    unmodelled: [flight, a random dragon ability]

  huge-green-dragon:
    about: An ancient green dragon, whose bite can fell a hero outright.
    kind: monster
    level: 11
    role: spoiler
    size: huge
    tags: [dragon]
    initiative: +15
    hp: 900
    ac: 28
    pd: 25
    md: 20
    escalator: true
    resist: {poison: 18+}
    attacks:
      claws:
        bonus: +16
        damage: 100
        triggers: [{when: natural 11-15, attack: bite}, {when: natural 16+, attack: poison breath}]
      bite: {uses: triggered, bonus: +16, damage: 140, triggers: [{when: natural 16+, ongoing: 20, type: poison}]}
      poison breath:
        uses: triggered
        range: close
        targets: 1d3
        bonus: +16
        vs: pd
        damage: 100
        type: poison
        triggers: [{when: hit, condition: hampered}]
    unmodelled: [flight, burrowing, a random dragon ability]

  huge-blue-dragon:
    about: An ancient blue dragon that seldom runs out of lightning.
    kind: monster
    level: 12
    role: caster
    size: huge
    tags: [dragon]
    initiative: +17
    hp: 980
    ac: 29
    pd: 26
    md: 26
    escalator: true
    tactics: {position: front}
    resist: {lightning: 18+}
    attacks:
      lightning breath:
        when: enemies 2+
        uses: 2d4 per battle and not twice running
        range: close
        targets: 1d4
        bonus: +16
        vs: pd
        damage: 80
        type: lightning
        triggers: [{when: natural even hit, condition: dazed}]
      claws: {bonus: +16, times: 2, damage: 50, triggers: [{when: natural even, attack: bite}]}
      bite:
        uses: triggered
        bonus: +16
        damage: 60
        triggers:
          - {when: hit, damage: 4d10, type: lightning}
          - {when: hit, to: other enemy, damage: 4d10, type: lightning}
    unmodelled: [flight, countering spells, the lasting penalty from its breath, a random dragon ability]
