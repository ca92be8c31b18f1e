# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
# Talents: barbaric cleave, slayer, unstoppable; whirlwind at level 5; relentless at 8.
# Feats: rage in all three tiers; slayer and unstoppable in the first.
library:
  barbarian:
    use: adventurer
    about: Greataxe and light armor. Rages to roll two dice for every attack.
    vars:
      str: best
      con: second
      dex: third
      int: -1
      wis: 1
      cha: 0
      base_pd: 11
      weapon_dice: (level)d10
      rage_returns: 16 - con
      free_rage: {by_level: {1: 4, 5: 3, 8: 2}}
    recovery: (level)d10 + con*tier
    statuses:
      raging:
        modify: {roll: best of 2}
        traits:
          furious blow: {when: hits and not crit and lower die 11+, crit: true}
          relentless: {levels: 8+, when: is attacked and natural 1-11, take: half}
    attacks:
      unstoppable:
        when: is staggered
        uses: 1 per battle
        bonus: to_hit
        damage: weapon_dice + plus
        miss: level
        triggers: [{when: hit, recover: free}]
      slayer:
        when: is free
        only: is staggered and is not mook
        bonus: to_hit + 2
        damage: weapon_dice + (level)d6 + plus
        miss: level
      whirlwind:
        levels: 5+
        when: enemies engaged 2+ and is not staggered
        targets: all
        bonus: to_hit
        damage: weapon_dice + plus
        always: [{modify: {ac: -4, pd: -4}, until: start of my next turn}]
    powers:
      building rage:
        when: escalation free_rage+ and is not raging
        uses: quick
        to: self
        condition: raging
        until: end of battle
      rage: {when: is not raging, uses: quick and recharge rage_returns+, to: self, condition: raging, until: end of battle}
    traits:
      barbaric cleave:
        when: drops target and melee and target is not mook and is engaged
        uses: 1 per battle
        attack: weapon
