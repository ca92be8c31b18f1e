# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
library:
  drow-spider-mage:
    about: A dark elf who weakens one hero and webs the others.
    kind: monster
    level: 3
    role: caster
    tags: [humanoid, drow]
    initiative: +8
    hp: 40
    ac: 19
    pd: 13
    md: 17
    counters: &one_curse
      burning: {max: 1}
    statuses:
      shadowed: &shadowed
        traits:
          shaken off: {when: makes save, set: {burning: 0}, to: self, remove: shadowed}
      webbed:
        traits:
          tightening: {when: fails save and is stuck, uses: 1 per turn, to: self, damage: 5}
    attacks:
      shadowfire:
        when: burning 0
        range: ranged
        bonus: +8
        vs: pd
        damage: 8
        triggers: &weaken
          - {when: hit, condition: weakened, set: {burning: 1}}
          - {when: hit, to: target, condition: shadowed, until: end of battle}
      malediction of webs:
        when: is free
        range: close
        targets: 2
        bonus: +8
        vs: pd
        triggers: &web
          - {when: hit, condition: stuck}
          - {when: hit, to: target, condition: webbed, until: end of battle}
      wand: {bonus: +8, damage: 10}
    traits:
      familiar: {when: is hit and melee, uses: 1 per battle, to: attacker, ongoing: 8, type: poison}
    unmodelled: [its misses widening the drow's crit range]

  drow-soldier:
    about: A dark elf mook who dies with a curse.
    kind: monster
    level: 4
    role: mook
    mook: true
    tags: [humanoid, drow]
    initiative: +9
    hp: 18
    ac: 20
    pd: 19
    md: 14
    attacks:
      paired swords: {bonus: +9, damage: 6}
      crossbow: {range: ranged, bonus: +9, damage: 7}
    traits:
      dying curse: {when: goes down, to: engaged enemy, damage: 2, type: poison}

  drow-sword-maiden:
    about: A fast dark elf duelist who punishes a crowd.
    kind: monster
    level: 5
    role: troop
    tags: [humanoid, drow]
    initiative: +13
    hp: 75
    ac: 21
    pd: 19
    md: 15
    tactics: {position: front}
    attacks:
      dagger dance:
        when: enemies engaged 2+
        range: close
        bonus: +10
        damage: 14
        triggers: [{when: natural even hit, to: other engaged enemies, damage: 10}]
      cutlass: {bonus: +10, damage: 18}
    traits:
      effortless grace: {when: is missed, uses: 1 per round, attack: cutlass, nastier: true}
    unmodelled: [a nastier magic weapon]

  drow-spider-sorceress:
    about: The spider mage's elder, with webs that cut.
    kind: monster
    level: 6
    role: caster
    tags: [humanoid, drow]
    initiative: +11
    hp: 84
    ac: 22
    pd: 16
    md: 20
    counters: *one_curse
    statuses:
      shadowed: *shadowed
      webbed:
        traits:
          tightening: {when: fails save and is stuck, uses: 1 per turn, to: self, damage: 10}
    attacks:
      darkfire: {when: burning 0, range: ranged, bonus: +11, vs: pd, damage: 20, triggers: *weaken}
      malediction of webs: {when: is free, range: close, targets: 2, bonus: +11, vs: pd, damage: 10, triggers: *web}
      wand: {bonus: +11, damage: 20}
    traits:
      familiar: {when: is hit and melee, uses: 1 per battle, to: attacker, ongoing: 16, type: poison}
    unmodelled: [its misses widening the drow's crit range, nastier items and potions]

  drow-darkbolt:
    about: A dark elf sniper whose barbed arrows come up to three at a time.
    kind: monster
    level: 7
    role: archer
    tags: [humanoid, drow]
    initiative: +12
    hp: 100
    ac: 23
    pd: 21
    md: 17
    attacks:
      barbed arrow:
        range: ranged
        bonus: +12
        damage: 20
        triggers: [&bleed {when: hit, ongoing: 6}, {when: natural even hit, to: other enemy, attack: second arrow}]
      second arrow:
        uses: triggered
        range: ranged
        bonus: +10
        damage: 20
        triggers: [*bleed, {when: natural even hit, to: other enemy, attack: third arrow}]
      third arrow: {uses: triggered, range: ranged, bonus: +8, damage: 20, triggers: [*bleed]}
      dagger and line: {range: close, bonus: +12, damage: 22, miss: 8}
    unmodelled: [vanishing into shadow, climbing, nastier potions]
