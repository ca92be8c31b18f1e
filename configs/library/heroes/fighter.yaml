# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
# Talents: cleave, power attack, tough as iron; heavy warrior at level 6.
# Feats: power attack in all three tiers; cleave in the first two.
library:
  fighter:
    use: adventurer
    about: Greatsword and heavy armor. Picks a maneuver after seeing each roll.
    vars:
      str: best
      con: second
      dex: third
      int: 0
      wis: 1
      cha: -1
      base_hp: 8
      base_ac: 15
      weapon_dice: (level)d10
      power_dice: {by_level: {1: (level)d6, 8: (level)d8}}
    recoveries: 9
    recovery: (level)d10 + con*tier
    attacks:
      power attack:
        when: escalation 1+
        uses: 1 per battle
        only: is mook or hp sturdy or more
        bonus: to_hit
        damage: weapon_dice + power_dice + plus
        miss: level + power_dice
        triggers: &maneuvers
          - first_of:
              - {about: sword of destiny, levels: 7+, when: natural 20 and is hurt, recover: free}
              - about: hack and slash
                levels: 3+
                when: natural even and escalation 2+
                uses: 1 per round
                to: other engaged enemy
                attack: weapon
              - about: combat mastery
                levels: 9+
                when: natural 16+ and escalation 5 or less
                uses: 1 per battle
                add: {escalation: 1}
              - {about: defensive fighting, when: natural 16+ and is staggered, modify: {ac: +2}, until: end of my next turn}
              - {about: precision attack, when: natural 16+ hit, extra_damage: dex*tier}
              - {about: a dozen cuts, levels: 5+, when: natural even hit, ongoing: dex*tier}
              - {about: heavy blows, when: natural even miss and escalation 1+, extra_damage: escalation}
      second power attack:
        levels: 5+
        when: escalation 2+
        uses: 1 per day
        only: hp sturdy or more
        bonus: to_hit
        damage: weapon_dice + power_dice + plus
        miss: level + power_dice
        triggers: *maneuvers
      weapon:
        triggers: *maneuvers
    powers:
      tough as iron: {when: health 35% or less and recoveries 1+, uses: quick and 1 per battle, recover: 1}
    traits:
      threatening:
        modify:
          enemy_disengage: -max(con, dex)
      cleave: {levels: 1-5, when: drops target and melee, uses: 1 per battle, attack: weapon}
      great cleave: {levels: 6+, when: drops target and melee, uses: 2 per battle and 1 per round, attack: weapon}
      heavy warrior: {levels: 6+, when: is hit and vs ac and attacker is not mook, uses: 1 per battle, take: half}
