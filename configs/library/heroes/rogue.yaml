# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
# Talents: improved sneak attack, murderous, tumble.
# Feats: murderous and improved sneak attack in the first two tiers.
library:
  rogue:
    use: adventurer
    about: Stabs whoever a friend is fighting. Gains momentum by hitting and loses it by being hit.
    vars:
      str: third
      con: second
      dex: best
      int: 0
      wis: 1
      cha: -1
      ability: dex
      base_hp: 6
      base_pd: 12
      sneak_count: {by_level: {1: 1, 4: 2, 6: 3, 8: 5, 10: 7}}
      sneak: {by_level: {1: 1d6, 2: (sneak_count)d8}}
    counters:
      momentum: {max: 1}
    statuses:
      spiky:
        traits:
          spikes: {when: is attacked and melee and natural odd and is not staggered, to: attacker, damage: 10}
    attacks:
      deadly thrust:
        only: is staggered and is not mook
        bonus: to_hit + str
        damage: weapon_dice + plus
        miss: level
      sure cut:
        when: momentum 1+
        only: is engaged with ally
        bonus: to_hit
        damage: weapon_dice + plus
        miss: level + sneak
      bleeding strike:
        levels: 3+
        only: is engaged with ally and is not taking ongoing damage
        bonus: to_hit
        damage: weapon_dice + plus
        miss: level
        triggers: [{when: natural even hit, ongoing: 1d4*level}]
      tumbling strike:
        only: is engaged with ally
        bonus: to_hit
        damage: weapon_dice + plus
        miss: level
      weapon: {bonus: to_hit, damage: weapon_dice + plus}
    powers:
      spiky bastard:
        levels: 5+
        when: is engaged and is not staggered
        uses: quick and 1 per day
        to: self
        condition: spiky
        until: end of battle
    traits:
      sneak attack:
        when: hits and melee and target is engaged with ally
        uses: 1 per round
        first_of:
          - {levels: 6+, when: target hp sturdy or more, uses: 1 per day, extra_damage: (sneak_count)d20}
          - {extra_damage: sneak}
      murderous:
        when: target is staggered
        modify:
          attack: +2
          crit_range: {by_level: {1: 2, 5: 4}}
      tumble: {modify: {disengage: +5}}
      roll with it: {when: is hit and melee and vs ac and momentum 1+, uses: interrupt, take: half}
      gain momentum: {when: hits and momentum 0, set: {momentum: 1}}
      lose momentum: {when: is hit and momentum 1, set: {momentum: 0}}
    unmodelled: [tumbling past an interceptor, one sneak attack a day without an ally]
