# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
library:
  kobold-grand-wizard:
    about: A hexer of no great power, best met by the dozen.
    kind: monster
    level: 0
    role: mook
    mook: true
    tags: [humanoid, kobold]
    initiative: +8
    hp: 5
    ac: 15
    pd: 13
    md: 9
    immune: [miss damage]
    attacks:
      hex: {range: ranged, bonus: +4, vs: pd, damage: 4, type: poison}
      jolt: {bonus: +5, damage: 2, type: lightning}
    unmodelled: [its extra damage to dwarves]

  kobold-archer:
    about: Shoots from the back, and takes no harm from a miss.
    kind: monster
    level: 1
    role: mook
    mook: true
    tags: [humanoid, kobold]
    initiative: +4
    hp: 6
    ac: 16
    pd: 14
    md: 10
    immune: [miss damage]
    attacks:
      crossbow: {range: ranged, bonus: +7, damage: 3}
      knife: {bonus: +6, damage: 3}
    unmodelled: [popping free when an ally arrives]

  kobold-warrior:
    about: An accurate little spear that is hard to pin down.
    kind: monster
    level: 1
    role: troop
    tags: [humanoid, kobold]
    initiative: +4
    hp: 22
    ac: 18
    pd: 15
    md: 12
    immune: [miss damage]
    attacks:
      spear: {bonus: +8, damage: 4, triggers: [{when: natural even and enemies engaged 1, pop_free: true}]}
    unmodelled: [running away below 10 hp]

  kobold-hero:
    about: Each of its hits puts heart into the lesser kobolds.
    kind: monster
    level: 2
    role: leader
    tags: [humanoid, kobold]
    initiative: +3
    hp: 34
    ac: 18
    pd: 16
    md: 12
    immune: [miss damage]
    attacks:
      shortsword:
        bonus: +7
        damage: 6
        triggers:
          - {when: natural even miss, damage: 3}
          - {when: hit, to: allies, only: is kobold and is not leader, modify: {damage: +3}, until: used}
