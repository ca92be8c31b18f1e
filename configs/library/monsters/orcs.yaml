# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
library:
  orc-warrior:
    about: Crits often until it is staggered.
    kind: monster
    level: 1
    role: troop
    tags: [humanoid, orc]
    initiative: +3
    hp: 30
    ac: 16
    pd: 14
    md: 10
    attacks:
      jagged sword: {bonus: +6, damage: 6}
    traits:
      dangerous: &dangerous {when: melee and is not staggered, modify: {crit_range: +3}}

  orc-berserker:
    about: Crits often, and as a nastier special outlives its last hit point.
    kind: monster
    level: 2
    role: troop
    tags: [humanoid, orc]
    initiative: +5
    hp: 40
    ac: 16
    pd: 15
    md: 13
    attacks:
      greataxe: {bonus: +7, damage: 8}
    traits:
      dangerous: *dangerous
      unstoppable: {when: goes down, uses: 1 per battle, heal: 2d6, nastier: true}

  orc-shaman:
    about: Curses heroes so that orcs' blades bite deeper.
    kind: monster
    level: 2
    role: leader
    tags: [humanoid, orc]
    initiative: +5
    hp: 36
    ac: 18
    pd: 12
    md: 16
    statuses:
      cursed:
        traits:
          battle curse: {when: is hit and melee and attacker is orc, extra_damage: 1d4}
    attacks:
      curse:
        range: ranged
        targets: 1d3
        bonus: +7
        vs: md
        damage: 4
        type: psychic
        triggers: [{when: hit, to: target, condition: cursed, until: end of battle}]
      spear: {bonus: +6, damage: 6}
    traits:
      dangerous: *dangerous

  orcish-archer:
    about: Shoots until the battle heats up, then charges.
    kind: monster
    level: 2
    role: archer
    tags: [humanoid, orc]
    initiative: +5
    hp: 32
    ac: 18
    pd: 17
    md: 11
    tactics: {position: back}
    attacks:
      frenzied scimitar: {when: escalation 3+, bonus: +9, damage: 9}
      shortbow: {range: ranged, bonus: +6, damage: 7}
      scimitar: {basic: true, bonus: +6, damage: 6}
    unmodelled: [wild shots on a natural 1 to 5]

  cave-orc:
    about: A mook that is worse in a gang.
    kind: monster
    level: 3
    role: mook
    mook: true
    tags: [humanoid, orc]
    initiative: +6
    hp: 10
    ac: 19
    pd: 18
    md: 12
    attacks:
      obsidian knife:
        bonus: +8
        damage: 4
        triggers:
          - {when: hit and target enemies engaged 2+, extra_damage: 1d4}
          - {when: hit and target enemies engaged 3+, extra_damage: 1d4}
          - {when: hit and target enemies engaged 4+, extra_damage: 1d4}
          - {when: hit and target enemies engaged 5+, extra_damage: 1d4}
      rock: {range: ranged, bonus: +7, damage: 5}
    unmodelled: [keen hearing, its bonuses by night and penalties by day]

  orc-rager:
    about: A mook that crits often and swings once more as it dies.
    kind: monster
    level: 7
    role: mook
    mook: true
    tags: [humanoid, orc]
    initiative: +12
    hp: 27
    ac: 22
    pd: 20
    md: 16
    attacks:
      greataxe: {bonus: +12, damage: 16, crit_range: +3}
    traits:
      dying strike: {when: goes down, attack: greataxe}
    unmodelled: [losing its crit range once half the mob is down]

  great-fang-cadre:
    about: An epic mook that often swings twice.
    kind: monster
    level: 10
    role: mook
    mook: true
    tags: [humanoid, orc]
    initiative: +13
    hp: 50
    ac: 27
    pd: 25
    md: 21
    attacks:
      double axe: {bonus: +15, damage: 25, crit_range: +3, triggers: [{when: natural 11+, attack: double axe}]}
      black bow: {range: ranged, bonus: +15, damage: 37}
    unmodelled: [losing its crit range once half the mob is down, even bow shots going against PD, nastier mutations]
