# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
# Talents: deathknell, skeletal minion, sorta dead. Feats: summoned undead, and the minion, use the escalation die.
library:
  necromancer:
    use: adventurer
    about: Very frail. Hides behind a skeleton, summons more undead, and finishes off the dying.
    role: caster
    vars:
      str: -1
      con: 0
      dex: second
      int: best
      wis: third
      cha: 1
      ability: int
      to_hit: level + ability + magic - max(con, 0)
      base_hp: 6
      base_ac: 10
      base_md: 11
      weapon_dice: (level)d6
      knell_limit: {by_level: {1: 5, 3: 10, 5: 15, 7: 20, 9: 25}}
      blast_damage: {by_level: {1: 4d6+plus, 4: 4d10+plus, 5: 7d10+plus, 7: 10d10+plus, 9: 2d8*10+plus}}
      rot: {by_level: {1: 30, 8: 50, 9: 80}}
    hp: (base_hp + max(con, 0)) * hp_multiplier
    recovery: (level)d6 + con*tier
    counters:
      summonings: {start: 1, max: 1}   # one summoning spell at a time
      channeling: {start: 1, max: 1}   # once a battle, and kept on a miss
    attacks:
      channel life:
        when: allies down 1+ or escalation 3+
        uses: spend 1 channeling
        range: spell
        to: random enemy
        bonus: to_hit
        vs: md
        damage: {by_level: {1: 2d6+plus, 4: 5d6+plus, 6: 5d10+plus, 7: 7d10+plus, 9: 10d12+plus}}
        type: negative energy
        triggers:
          - {when: hit, to: ally, only: is staggered and recoveries 1+ and is not summoned, recover: 1}
          - {when: miss or natural 1, set: {channeling: 1}}
      unholy blast:
        when: escalation 1+
        uses: 1 per day
        range: spell
        only: hp sturdy or more
        bonus: to_hit
        vs: pd
        damage: blast_damage
        type: negative energy
        miss: half
        triggers: [{when: miss, to: other enemy, attack: second blast}]
      second blast: {uses: triggered, range: close, bonus: to_hit, vs: pd, damage: blast_damage, type: negative energy, miss: half}
      rotting curse:
        levels: 6+
        uses: 1 per day
        range: spell
        to: strongest enemy
        only: hp sturdy or more
        bonus: to_hit
        vs: pd
        type: negative energy
        triggers:
          - {when: hit, ongoing: rot, until: hard save}
          - {when: miss, ongoing: rot/2, until: hard save}
      chant of endings:
        range: spell
        to: weakest enemy
        bonus: to_hit
        vs: md
        damage: {by_level: {1: 1d10+plus, 3: 4d6+plus, 5: 6d6+plus, 7: 6d10+plus, 9: 8d10+plus}}
        type: negative energy
      # A spell is worth an opportunity attack; the staff is not.
      weapon: {when: is hampered, miss: 0}
    powers:
      deathknell:
        uses: quick
        to: weakest enemy
        only: hp knell_limit or less and is not mook
        kill: true
        all_of:
          - to: self
            heal: {by_level: {1: 1d6, 3: 1d10, 5: 2d8, 7: 4d6, 9: 4d8}}
      summon undead:
        when: round 1-2
        uses: 1 per day and spend 1 summonings
        first_of:
          - {levels: 1-2, summon: crumbling skeletons}
          - {levels: 3-4, summon: putrid zombies}
          - {levels: 5-6, summon: starving ghouls}
          - {levels: 7-8, summon: vampire spawn}
          - {levels: 9+, summon: skeletal warriors}
      summon horror:
        levels: 3+
        when: round 1-2
        uses: 1 per day and spend 1 summonings
        first_of:
          - {levels: 3-4, summon: bound ghoul}
          - {levels: 5+, summon: bound wight}
    traits:
      skeletal minion: {when: battle starts, summon: minion}
    summons:
      minion:
        tags: [undead]
        escalator: true
        hp: {by_level: {1: 14, 2: 18, 3: 22, 4: 27, 5: 36, 6: 45, 7: 54, 8: 72, 9: 90, 10: 108}}
        ac: {by_level: {1: 16+level, 4: 17+level, 7: 18+level}}
        pd: {by_level: {1: 14+level, 4: 15+level, 7: 16+level}}
        md: {by_level: {1: 10+level, 4: 11+level, 7: 12+level}}
        attacks:
          bony fist:
            bonus: {by_level: {1: 5+level, 3: 6+level, 6: 7+level, 9: 8+level}}
            damage: {by_level: {1: 1d6, 2: 1d8, 3: 1d12, 4: 2d6, 5: 2d8, 6: 3d6, 7: 3d8, 8: 4d6, 9: 4d8, 10: 5d6}}
      crumbling skeletons:
        level: 1
        mook: true
        count: 1d3 + 1
        tags: [undead]
        escalator: true
        hp: 6
        ac: 16
        pd: 14
        md: 10
        vulnerable_to: [holy]
        resist: {untyped: 16+}
        attacks:
          sword: {bonus: +6, damage: 3}
      putrid zombies:
        level: 3
        mook: true
        count: 1d3 + 1
        tags: [undead]
        escalator: true
        hp: 16
        ac: 18
        pd: 16
        md: 12
        vulnerable_to: [holy]
        attacks:
          rotting fist:
            bonus: +7
            damage: 5
            triggers: [{when: natural 16+, damage: 1d6}, {when: natural 16+, to: self, damage: 1d6}]
      starving ghouls:
        level: 5
        mook: true
        count: 1d3 + 1
        tags: [undead]
        escalator: true
        hp: 18
        ac: 20
        pd: 18
        md: 14
        vulnerable_to: [holy]
        attacks:
          ripping claws:
            bonus: +10
            damage: 7
            triggers:
              - {when: hit and target is vulnerable, extra_damage: 5}
              - {when: natural 16+, condition: vulnerable, against: undead, until: end of my next turn}
      vampire spawn:
        level: 7
        mook: true
        count: 1d3 + 1
        tags: [undead]
        escalator: true
        hp: 24
        ac: 22
        pd: 19
        md: 17
        vulnerable_to: [holy]
        attacks:
          claw: {bonus: +11, damage: 14, triggers: [{when: natural even hit, to: target, attack: fangs}]}
          fangs:
            uses: triggered
            bonus: +15
            damage: 7
            triggers: [{when: hit and target is humanoid, condition: weakened, until: end of my next turn}]
      skeletal warriors:
        level: 9
        mook: true
        count: 1d3 + 1
        tags: [undead]
        escalator: true
        hp: 25
        ac: 26
        pd: 20
        md: 22
        vulnerable_to: [holy]
        resist: {untyped: 16+}
        attacks:
          shortsword: {bonus: +15, damage: 28, triggers: [{when: natural even miss, damage: 10}]}
      bound ghoul: {use: ghoul, hp: 20, escalator: true, unmodelled: off}
      bound wight:
        level: {by_level: {1: 5, 7: 7, 9: 9}}
        tags: [undead]
        escalator: true
        hp: {by_level: {5: 32, 7: 52, 9: 90}}
        ac: 17 + level
        pd: 13 + level
        md: 9 + level
        vulnerable_to: [holy]
        attacks:
          sword:
            bonus: 5 + level
            damage: {by_level: {5: 14, 7: 21, 9: 40}}
            triggers:
              - when: natural even and is not staggered
                ongoing: {by_level: {5: 8, 7: 13, 9: 20}}
                type: negative energy
    unmodelled: [cheating death, channel life striking an ally, the growth of rotting curse, the lesser traits of its undead]
