# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
library:
  skeleton-archer:
    about: A bowman that most weapon blows rattle through.
    kind: monster
    level: 1
    role: archer
    tags: [undead]
    initiative: +7
    hp: 26
    ac: 16
    pd: 14
    md: 11
    resist: {untyped: 16+}
    vulnerable_to: [holy]
    attacks:
      shortbow: {range: ranged, bonus: +7, damage: 6}
      bones: {bonus: +5, damage: 4}

  ghoul:
    about: Opens a hero up for the other undead, and as a nastier special paralyzes.
    kind: monster
    level: 3
    role: spoiler
    tags: [undead]
    initiative: +8
    hp: 36
    ac: 18
    pd: 16
    md: 12
    vulnerable_to: [holy]
    attacks:
      claws:
        bonus: +8
        damage: 8
        triggers:
          - {when: hit and target is vulnerable, extra_damage: 4}
          - {when: natural even hit, condition: vulnerable, against: undead, until: end of my next turn}
          - {when: natural even hit and target is vulnerable, condition: stunned, nastier: true}
    unmodelled: [its victims rising later]

  wight:
    about: Its sword drains life until it is staggered.
    kind: monster
    level: 4
    role: spoiler
    tags: [undead]
    initiative: +7
    hp: 48
    ac: 21
    pd: 17
    md: 13
    vulnerable_to: [holy]
    attacks:
      barrow-touch:
        nastier: true
        only: is taking ongoing damage
        bonus: +9
        vs: pd
        damage: 10
        crit_range: +2
        triggers: &drain [{when: natural even and is not staggered, ongoing: 8, type: negative energy}]
      sword: {bonus: +9, damage: 10, triggers: *drain}

  blackamber-legionnaire:
    about: A skeleton soldier that resists weapons.
    kind: monster
    level: 4
    role: troop
    tags: [undead]
    initiative: +10
    hp: 48
    ac: 21
    pd: 15
    md: 17
    resist: {untyped: 16+}
    vulnerable_to: [holy]
    attacks:
      shortsword: {bonus: +10, damage: 14, triggers: [{when: natural even miss, damage: 5}]}
      javelin: {range: ranged, bonus: +8, damage: 10}
    unmodelled: [lowering initiative, extra damage to slower enemies]

  wraith:
    about: A ghost that halves most damage and weakens with a touch.
    kind: monster
    level: 5
    role: spoiler
    tags: [undead]
    initiative: +10
    hp: 66
    ac: 19
    pd: 14
    md: 17
    tactics: {position: front}
    resist: {all: 16+, force: none}
    vulnerable_to: [holy]
    attacks:
      spiraling assault:
        when: escalation even and enemies 2+
        range: close
        targets: 1d3
        bonus: +10
        vs: pd
        damage: 10
        type: negative energy
        triggers: [{when: natural 18+ hit, heal: 5, nastier: true}]
      ghost blade:
        bonus: +10
        vs: pd
        damage: 14
        type: negative energy
        triggers:
          - {when: natural 16+, condition: weakened}
          - {when: natural 18+ hit, heal: 7, nastier: true}
    unmodelled: [flight, passing through walls, teleporting after its assault]

  lich-count:
    about: A dead wizard with fireballs, shadow rays and a numbing touch.
    kind: monster
    level: 8
    role: spoiler
    strength: double
    tags: [undead]
    initiative: +11
    hp: 240
    ac: 24
    pd: 18
    md: 22
    attacks:
      fireball:
        when: enemies 3+
        uses: 2 per battle
        range: ranged
        targets: 1d3 + 1
        bonus: +12
        vs: pd
        damage: 35
        type: fire
        miss: 15
        triggers:
          - first_of: [{when: natural even hit, ongoing: 20}, {when: hit, ongoing: 10}, {when: miss, ongoing: 5}]
      shadow rays:
        range: ranged
        times: 2
        bonus: +12
        vs: pd
        damage: 35
        type: negative energy
        triggers: [{when: natural 16+, condition: weakened, ongoing: 10, type: cold}]
      touch of the grave:
        bonus: +13
        damage: 50
        type: cold
        miss: 25
        triggers:
          - {when: natural even hit, condition: weakened, until: hard save}
          - {when: natural odd hit, condition: dazed, until: hard save}
    traits:
      stolen years: {when: hits and crit, heal: 40}
    unmodelled: [the death save and crit range that its crits steal, look upon your doom, reforming later, nastier fear]

  vampire:
    about: Weakens with a touch, and takes over those who fumble against it.
    kind: monster
    level: 10
    role: spoiler
    tags: [undead]
    initiative: +15
    hp: 220
    ac: 26
    pd: 20
    md: 26
    vulnerable_to: [holy]
    attacks:
      deathly touch:
        bonus: +15
        vs: pd
        damage: 50
        type: negative energy
        triggers: [{when: natural 11+, condition: weakened, until: end of its next turn}]
      compulsion:
        when: is missed and natural 1-5
        uses: free
        range: close
        to: attacker
        bonus: +15
        vs: md
        triggers: [{when: hit, condition: [confused, vulnerable]}]
    traits:
      regeneration: {when: round starts and is hurt, heal: 10}
    unmodelled: [draining a limited power, escaping as mist]

  spawn-of-the-master:
    about: A vampire's epic mook.
    kind: monster
    level: 10
    role: mook
    mook: true
    tags: [undead]
    initiative: +16
    hp: 54
    ac: 25
    pd: 23
    md: 20
    vulnerable_to: [holy]
    attacks:
      claws:
        bonus: +15
        damage: 30
        triggers: [{when: natural 18+ and target is staggered, condition: hampered, until: end of its next turn}]
