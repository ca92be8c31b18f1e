# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
library:
  goblin-grunt:
    about: Hits harder while its side has the numbers.
    kind: monster
    level: 1
    role: troop
    tags: [humanoid, goblin]
    initiative: +3
    hp: 22
    ac: 16
    pd: 13
    md: 12
    attacks:
      club:
        bonus: +6
        damage: 4
        triggers:
          - first_of:       # it and its allies outnumber up to six enemies
              - {when: hit and allies 6+, extra_damage: 2}
              - {when: hit and allies 5 and enemies 1-5, extra_damage: 2}
              - {when: hit and allies 4 and enemies 1-4, extra_damage: 2}
              - {when: hit and allies 3 and enemies 1-3, extra_damage: 2}
              - {when: hit and allies 2 and enemies 1-2, extra_damage: 2}
              - {when: hit and allies 1 and enemies 1, extra_damage: 2}
      shortbow: {range: ranged, bonus: +6, damage: 4}
    traits:
      shifty: {modify: {disengage: +5}}

  goblin-shaman:
    about: Curses heroes so that every clash and retreat hurts.
    kind: monster
    level: 2
    role: caster
    tags: [humanoid, goblin]
    initiative: +6
    hp: 34
    ac: 17
    pd: 12
    md: 16
    statuses:
      shaking:
        traits:
          jostled: {when: enemy engages and target is engaged with me, to: self, damage: 2}
    attacks:
      shaking curse:
        range: ranged
        bonus: +6
        vs: pd
        damage: 8
        triggers:
          - {when: hit, to: target, condition: shaking, until: end of my next turn}
          - {when: natural even, to: other enemy, condition: shaking, until: end of my next turn}
      spear: {bonus: +6, damage: 5}
    traits:
      shifty: {modify: {disengage: +5}}
    unmodelled: [the curse's damage when a goblin disengages]

  hobgoblin-warrior:
    about: A drilled soldier whose armor sometimes turns a hit aside.
    kind: monster
    level: 2
    role: troop
    tags: [humanoid, goblin]
    initiative: +3
    hp: 32
    ac: 19
    pd: 14
    md: 14
    attacks:
      longsword: {bonus: +7, damage: 8, triggers: [{when: natural even miss, damage: 2}]}
    traits:
      well-armored: {when: is hit and vs ac and not crit, uses: 1 per battle and shared, take: none}
    unmodelled: [more uses of well-armored for three or more hobgoblins]

  bugbear:
    about: A big goblin with a bigger weapon.
    kind: monster
    level: 3
    role: troop
    tags: [humanoid, goblin]
    initiative: +6
    hp: 55
    ac: 19
    pd: 17
    md: 12
    attacks:
      oversized weapon:
        bonus: +8
        damage: 10
        triggers:
          - {when: natural even hit, extra_damage: 5}
          - {when: miss and target enemies engaged 2+, damage: 1d8}

  hobgoblin-captain:
    about: An accurate, well-armored officer.
    kind: monster
    level: 4
    role: leader
    tags: [humanoid, goblin]
    initiative: +5
    hp: 50
    ac: 20
    pd: 17
    md: 14
    attacks:
      longsword: {bonus: +10, damage: 14}
      throwing axe: {range: ranged, bonus: +8, damage: 10}
    traits:
      well-armored: {when: is hit and vs ac and not crit, uses: 1 per battle and shared, take: none}
    unmodelled: [passing half a hit to an underling, more uses of well-armored for three or more hobgoblins]

  hobgoblin-warmage:
    about: Throws fire from afar, and blasts away whoever closes in.
    kind: monster
    level: 5
    role: caster
    tags: [humanoid, goblin]
    initiative: +6
    hp: 70
    ac: 20
    pd: 14
    md: 19
    tactics: {position: back}
    attacks:
      concussive blast:
        when: enemies engaged 2+
        range: close
        targets: all
        only: is engaged with me
        bonus: +10
        vs: pd
        damage: 10
        type: force
        triggers:
          - {when: natural 20, condition: dazed}
          - {when: hit, to: target, pop_free: true}
      fireblast: {range: ranged, bonus: +10, vs: pd, damage: 20, type: fire}
      warstaff: {bonus: +8, damage: 15}
    unmodelled: [splitting a fireblast in two, the move that a fireblast costs its target]
