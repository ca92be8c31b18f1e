# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
# Talents: armor skills, martial training, sword of victory; never say die at level 5.
# Feats: fight from the front and rally now in the first tier; strike here in the second.
library:
  commander:
    use: adventurer
    about: Earns command points by hitting, and spends them on its allies' turns.
    vars:
      str: best
      con: third
      dex: 1
      int: 0
      wis: -1
      cha: second
      base_ac: 15       # with a shield
      base_md: 12
    counters:
      command: {start: 1, max: 20}
    statuses:
      fencing: {about: Makes a basic attack after its standard action each turn.}
    attacks:
      outmaneuver:
        when: command 0
        uses: quick
        range: close
        to: strongest enemy
        bonus: level + cha
        vs: md
        triggers: [{when: hit, add: {command: 1}}]
      swordwork cut: {when: ends turn and is fencing, uses: free, bonus: to_hit, damage: weapon_dice + plus, miss: level}
      weapon:
        triggers:
          - {about: fight from the front, when: hit and my turn, add: {command: 1d4}}
    tactics: {position: front}
    powers:
      basic tactical strike: {uses: quick and recharge 11+, to: ally, only: is engaged and is not caster and is not summoned, attack: basic}
      advanced tactical strike:
        levels: 5+
        when: escalation 2+
        uses: quick and recharge 16+
        to: ally
        only: is engaged and is not caster and is not summoned
        attack: basic
      swordwork: {levels: 3+, when: escalation 4+, uses: free and recharge 16+, to: self, condition: fencing, until: end of battle}
      weigh the odds: {when: is stuck and is free, add: {command: 1d4}}
    traits:
      rally now:
        when: ally starts turn and target health 35% or less
        uses: interrupt and spend 1 command
        to: target
        only: is standing and recoveries 1+ and is not summoned
        recover: 1
        heal: cha*tier
      strike here:
        levels: 5+
        when: ally starts turn and target is engaged and target is not caster and target is not summoned and is engaged
        uses: interrupt and spend 3 command
        to: target
        attack: basic
      try again: {when: ally misses and attacker is not summoned, uses: interrupt and spend 2 command, reroll: true}
      sword of victory: {when: drops target and melee and target is not mook, add: {command: 1}}
      never say die: {levels: 5+, when: enemy hits and crit, uses: 1 per battle, add: {escalation: 1}}
    unmodelled: [the save for a second rally on command, granted attacks other than basic ones]
