# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
# Talents: defensive warp, iconic warp, separate existence. The last spares its spells opportunity attacks,
# so all are written as close. Feat: savage endings spares allies.
library:
  chaos-mage:
    use: adventurer
    about: Rolls each turn for the kind of spell that it may cast, then picks how much to spend on it.
    role: caster
    vars:
      str: -1
      con: second
      dex: 1
      int: 0
      wis: third
      cha: best
      ability: cha
      base_hp: 6
      base_ac: 10
      base_md: 11
      weapon_dice: (level)d6
      daily_spells: {by_level: {1: 2, 2: 3, 4: 4, 8: 5, 10: 6}}
      battle_spells: {by_level: {1: 1, 6: 2}}
      gift: {by_level: {1: 7, 3: 12, 5: 20, 7: 35, 9: 60}}
      warped_flesh: {by_level: {1: 10, 3: 20, 5: 30, 7: 45, 9: 70}}
      ray_damage: {by_level: {1: 1d8+plus, 3: 4d6+plus, 5: 6d6+plus, 7: 6d10+plus, 9: 8d10+plus}}
      ray_splash: {by_level: {1: 1d4+plus/2, 3: 2d6+plus/2, 5: 3d6+plus/2, 7: 3d10+plus/2, 9: 4d10+plus/2}}
      bolt_damage: {by_level: {1: 1d4+plus, 3: 2d6+plus, 5: 3d6+plus, 7: 5d6+plus, 9: 5d8+plus}}
      bells_limit: {by_level: {1: 10, 3: 20, 5: 40, 7: 60, 9: 100}}
    recovery: (level)d6 + con*tier
    counters:
      dailies: {start: daily_spells, max: daily_spells, resets: day}
      surges: {start: battle_spells, max: battle_spells}
    statuses:
      set for offense: {about: Must cast an attack spell.}
      set for defense: {about: Must cast a defense spell.}
      set for blood: {about: Must cast an iconic spell from the blood of warriors.}
      set for light: {about: Must cast an iconic spell from the light of the high ones.}
      set for twisting: {about: Must cast an iconic spell from the twisted path.}
      barbed:
        traits:
          tentacles:
            when: enemy engages and target is engaged with me
            damage: {by_level: {1: 2d6, 3: 2d10, 5: 4d10, 7: 6d8, 9: 10d8}}
            all_of: [{to: self, remove: barbed}]
    attacks:
      blarrrrgh:
        when: is set for offense and enemies 2+
        uses: 1 per day and spend 1 dailies
        range: close
        targets: 1d6
        bonus: to_hit
        vs: pd
        damage: {by_level: {1: 3d6+plus, 3: 6d6+plus, 5: 6d10+plus, 7: 10d10+plus, 9: 2d8*10+plus}}
        miss: level
        triggers:
          - when: hit
            one_of:
              - {condition: dazed}
              - {condition: weakened}
              - {condition: hampered, until: end of my next turn}
              - {condition: confused, until: end of my next turn}
      chaos ray:
        when: is set for offense and enemies 2+
        uses: 1 per battle and spend 1 surges
        range: close
        bonus: to_hit
        vs: pd
        damage: ray_damage
        triggers:
          - {when: natural even hit, to: other enemy, damage: ray_splash}
          - when: miss
            to: other enemy
            damage: {by_level: {1: 1d6, 3: 1d10, 5: 2d12, 7: 3d12, 9: 5d12}}
      force tentacle:
        when: is set for offense
        range: close
        to: random enemy
        bonus: to_hit
        vs: pd
        damage: {by_level: {1: 1d10+plus, 3: 3d10+plus, 5: 5d10+plus, 7: 7d10+plus, 9: 9d10+plus}}
        type: force
        miss: level
      final wrath:
        levels: 5+
        when: is set for blood and enemies 2+
        uses: 1 per day and spend 1 dailies
        range: close
        targets: 1d4
        bonus: to_hit
        vs: pd
        damage: {by_level: {5: 7d6+plus, 7: 9d10+plus, 9: 2d6*10+plus}}
        type: fire
        miss: level
        triggers: [{when: natural even hit and target is staggered, condition: stunned, until: end of its next turn}]
      fiery claw:
        when: is set for blood
        range: close
        bonus: to_hit
        vs: pd
        damage: {by_level: {1: 1d8+plus, 3: 3d8+plus, 5: 5d8+plus, 7: 7d8+plus, 9: 9d8+plus}}
        type: fire
        miss: level
      bolt and thunder:
        when: is set for light
        range: close
        bonus: to_hit
        vs: pd
        damage: bolt_damage
        type: lightning
        triggers: [{when: hit, to: random other enemy, damage: bolt_damage, type: thunder}]
      holy spark:
        when: is set for twisting
        range: close
        bonus: to_hit
        vs: pd
        damage: {by_level: {1: 1d8+plus, 3: 3d8+plus, 5: 5d8+plus, 7: 7d8+plus, 9: 9d8+plus}}
        type: holy
        miss: level
        triggers:
          - when: hit
            to: weakest ally
            temp_hp: {by_level: {1: 3, 3: 5, 5: 8, 7: 10, 9: 15}}
      weapon: {miss: 0}
    powers:
      warped healing:
        when: is set for defense
        uses: 1 per battle and spend 1 surges
        to: worst-off ally
        only: is staggered and recoveries 1+ and is not summoned
        one_of:
          - all_of: [{to: worst-off ally, recover: 1}, {to: self, temp_hp: warped_flesh}]
          - all_of: [{to: worst-off ally, temp_hp: warped_flesh}, {to: self, only: is staggered and recoveries 1+, recover: 1}]
      chaos blessing:
        when: is set for defense
        one_of:
          - {to: weakest ally, temp_hp: gift}
          - {to: self, temp_hp: gift}
          - {to: self, condition: barbed, until: end of battle}
          - {to: self, modify: {ac: +2}, until: used}
          - all_of: [{to: worst-off ally, only: is staggered and recoveries 1+, recover: 1}]
      savage endings:
        levels: 3+
        when: is set for blood and escalation 3+
        uses: 1 per day and spend 1 dailies
        to: all enemies
        only: is staggered
        damage: {by_level: {3: 5d6+plus, 5: 5d8+plus, 7: 7d10+plus, 9: 10d10+plus}}
      temple bells:
        when: is set for twisting
        uses: 1 per day and spend 1 dailies and urgent
        to: my side
        only: hp bells_limit or less and is staggered and recoveries 1+
        recover: 1
    traits:
      chaos magic:
        when: starts turn
        to: self
        remove: [set for offense, set for defense, set for blood, set for light, set for twisting]
        one_of:
          - {weight: 3, condition: set for offense, until: end of battle}
          - {weight: 3, condition: set for defense, until: end of battle}
          - {condition: set for blood, until: end of battle}
          - {condition: set for light, until: end of battle}
          - {condition: set for twisting, until: end of battle}
    unmodelled: [high weirdness, the warps, most iconic spells, fiery claw ignoring resistance, a blessing of armor outlasting a hit]
