# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
library:
  frenzy-demon:
    about: Each miss makes it more dangerous.
    kind: monster
    level: 5
    role: wrecker
    tags: [demon]
    initiative: +10
    hp: 70
    ac: 21
    pd: 17
    md: 17
    counters:
      frenzy: {max: 4}
    attacks:
      claw: {bonus: +9, times: 2, damage: 9, triggers: [{when: miss or natural 1, add: {frenzy: 1}}]}
    traits:
      angry: {when: frenzy 1+, modify: &rising {attack: +1, damage: 1d4}}
      furious: {when: frenzy 2+, modify: *rising}
      raving: {when: frenzy 3+, modify: *rising}
      berserk: {when: frenzy 4, modify: *rising}
    unmodelled: [a random demonic ability]

  vrock:
    about: Poisoned claws, and a screech that leaves heroes open all battle.
    kind: monster
    level: 6
    role: spoiler
    tags: [demon]
    initiative: +9
    hp: 88
    ac: 21
    pd: 18
    md: 18
    attacks:
      claws:
        bonus: +11
        times: 2
        damage: 7
        triggers: [{when: hit, ongoing: 5, type: poison}, {when: natural even hit, attack: screech}]
      screech:
        uses: triggered
        range: close
        targets: 1d3
        bonus: +11
        vs: md
        damage: 5
        type: psychic
        triggers:
          - {when: hit, condition: vulnerable, until: end of battle}
          - {when: hit and target is vulnerable, condition: hampered, nastier: true}
    unmodelled: [a random demonic ability]

  glabrezou:
    about: Casts pain and hellfire, and grabs whoever comes close.
    kind: monster
    level: 8
    role: caster
    size: large
    tags: [demon]
    initiative: +16
    hp: 320
    ac: 22
    pd: 22
    md: 18
    attacks:
      hellfire: {when: enemies 3+ and is free, range: close, targets: 1d3, bonus: +13, vs: pd, damage: 50, type: fire}
      painbolt: {when: is free, range: ranged, bonus: +13, vs: md, damage: 70, type: psychic}
      pincer: {basic: true, bonus: +13, damage: 45, triggers: [{when: natural even hit, condition: grabbed}]}
    unmodelled: [mirror images, its word of power, hellfire on its allies, holding only one at a time, a random demonic ability]

  hooked-demon:
    about: An epic mook that keeps swinging on high rolls.
    kind: monster
    level: 9
    role: mook
    mook: true
    tags: [demon]
    initiative: +12
    hp: 45
    ac: 23
    pd: 21
    md: 17
    attacks:
      hooks: {bonus: +14, damage: 27, triggers: [{when: natural 16+ and escalation 1+, attack: hooks}]}
    unmodelled: [a third attack or more, nastier bleeding]

  balor:
    about: Whip, sword and an aura of flame, for the end of a campaign.
    kind: monster
    level: 13
    role: wrecker
    size: large
    tags: [demon]
    initiative: +17
    hp: 850
    ac: 29
    pd: 27
    md: 23
    tactics: {position: front}
    attacks:
      abyssal blade:
        bonus: +18
        damage: 160
        triggers:
          - {when: natural even hit, damage: &storm (escalation+1)d20, type: lightning}
          - {when: natural even hit, to: other enemy, damage: *storm, type: lightning}
          - {when: natural even miss, damage: 80}
          - {when: crit, damage: 160, nastier: true}
      flaming whip:
        uses: quick
        range: close
        bonus: +18
        vs: pd
        damage: 50
        type: fire
        triggers: [{when: natural even miss, damage: 25}]
    traits:
      desperate escalator: {when: is staggered, modify: {attack: escalation}}
      fiery aura: {when: starts turn, to: engaged enemies, damage: 4d10, type: fire}
    unmodelled: [flight, its defenses against far enemies, the whip's pull, the aura's exploding dice, a random demonic ability]
