# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
# A shifter adept and an initiate elemental caster. Feat: beast form attack.
library:
  druid:
    use: adventurer
    about: Summons an earth elemental, then fights beside it as a beast that tries again when it misses.
    tactics: {position: front}
    vars:
      str: -1
      con: third
      dex: best
      int: 1
      wis: second
      cha: 0
      ability: dex
      base_hp: 6
      base_ac: 10
      base_pd: 11
      base_md: 11
      weapon_dice: (level)d6
      spell_plus: wis*tier + magic
    recovery: (level)d6 + con*tier
    counters:
      aspects: {start: 1, max: 1}   # one a battle, so that they last the day
    statuses:
      in beast form: {about: In the shape of a predator.}
      owlbear-like: {modify: {crit_range: +2, attack: +1, ac: +2, pd: +2}}
      behemoth-like:
        modify: {ac: +2, pd: +2}
        traits:
          endurance: {when: becomes staggered and is standing and recoveries 1+, uses: 1 per battle, recover: 1}
      leopard-like: {modify: {ac: +2, disengage: +5}}
    attacks:
      faerie fire:
        levels: 1-2 or 4+
        when: is free
        uses: 1 per day
        range: spell
        to: strongest enemy
        only: hp sturdy or more
        bonus: level + wis + magic
        vs: pd
        damage:
          by_level: {1: 3d6+spell_plus, 5: 6d6+spell_plus, 6: 6d10+spell_plus, 8: 10d10+spell_plus, 10: 2d8*10+spell_plus}
        type: fire
        miss: half
        triggers:
          - {when: hit, condition: vulnerable, until: hard save}
          - {when: miss, condition: vulnerable, until: end of my next turn}
      maul:
        when: is in beast form
        bonus: to_hit
        damage: plus
        triggers:
          - &even {when: natural even hit, extra_damage: (level)d10}
          - &odd {when: natural odd hit, extra_damage: (level)d6}
          - {when: miss, attack: maul again}
      maul again: {uses: triggered, bonus: to_hit, damage: plus, miss: level, triggers: [*even, *odd]}
      weapon: {bonus: to_hit, damage: weapon_dice + plus}
    powers:
      beast form: {when: is not in beast form, uses: quick, to: self, condition: in beast form, until: end of battle}
      owlbear aspect: {uses: quick and recharge 16+ and spend 1 aspects, to: self, condition: owlbear-like, until: end of battle}
      behemoth aspect:
        levels: 2+
        uses: quick and recharge 16+ and spend 1 aspects
        to: self
        condition: behemoth-like
        until: end of battle
      leopard aspect:
        levels: 3+
        uses: quick and recharge 16+ and spend 1 aspects
        to: self
        condition: leopard-like
        until: end of battle
      summon earth elemental: {levels: 3+, when: is free and round 1-2, uses: 1 per day, summon: earth elemental}
    summons:
      earth elemental:
        level: {by_level: {1: 3, 5: 5, 7: 7, 9: 9}}
        tags: [elemental]
        hp: {by_level: {3: 17, 5: 26, 7: 44, 9: 70}}
        ac: 16 + level
        pd: 15 + level
        md: 10 + level
        escalator: true   # the druid's quick action each turn
        attacks:
          rocky fists:
            bonus: 4 + level
            times: 2
            damage: {by_level: {3: 7, 5: 11, 7: 16, 9: 28}}
            miss: {by_level: {3: 2, 5: 4, 7: 7, 9: 14}}
        traits:
          repair:
            when: is attacked and natural 1-10 and is hurt
            heal: {by_level: {3: 1d6, 5: 1d12, 7: 3d6, 9: 5d6}}
    unmodelled: [scout form, the behemoth's wrath, the leopard's extra action, the elemental's boulder form, two aspects at once]
