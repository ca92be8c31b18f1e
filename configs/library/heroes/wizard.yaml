# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
# Talents: abjuration, cantrip mastery, a familiar that bites back.
library:
  wizard:
    use: adventurer
    about: Frail, with the biggest dailies. Keeps its cyclic spell by casting it on an even escalation die.
    role: caster
    vars:
      str: -1
      con: second
      dex: third
      int: best
      wis: 1
      cha: 0
      ability: int
      plus: magic       # a wizard's spells add no ability to damage
      base_hp: 6
      base_ac: 10
      base_md: 12
      weapon_dice: (level)d4
      spray_limit: {by_level: {1: 10, 3: 20, 5: 30, 7: 40, 9: 60}}
    recovery: (level)d6 + con*tier
    counters:
      cyclic: {start: 1, max: 1}
    statuses:
      warded: {modify: {ac: +4}}
    attacks:
      fireball:
        levels: 5+
        when: escalation 1+
        uses: 1 per day
        range: spell
        targets: 1d3
        only: is mook or hp sturdy or more
        bonus: to_hit
        vs: pd
        damage: {by_level: {5: 10d10+plus, 7: 12d10+plus, 9: 20d10+plus}}
        type: fire
        miss: half
        always: &abjuration [{about: abjuration, to: self, condition: warded, until: end of my next turn}]
      force salvo:
        levels: 3+
        when: enemies 4+
        uses: 1 per day
        range: spell
        targets: max(1, 1 + int)
        bonus: to_hit
        vs: pd
        damage: {by_level: {3: 4d10+plus, 6: 7d10+plus, 7: 10d12+plus, 9: 3d6*10+plus}}
        type: force
        always: *abjuration
      lightning bolt:
        levels: 3+
        when: escalation 1+
        uses: 1 per day
        range: close
        targets: 1d3 + 1
        only: is mook or hp sturdy or more
        bonus: to_hit
        vs: pd
        damage: {by_level: {3: 7d8+plus, 5: 10d10+plus, 7: 2d8*10+plus, 9: 3d8*10+plus}}
        type: lightning
        miss: half
        always: *abjuration
      disintegrate:
        levels: 9+
        when: escalation 1+
        uses: 1 per day
        range: spell
        to: strongest enemy
        only: hp sturdy or more
        bonus: to_hit
        vs: pd
        damage: 4d8*10 + plus
        miss: half
        triggers: [{when: hit, condition: vulnerable, until: hard save}]
        always: *abjuration
      denial:
        levels: 6+
        when: escalation 1+
        uses: 1 per day
        range: spell
        targets: 1d4
        only: hp sturdy or more
        bonus: to_hit
        vs: md
        damage: {by_level: {6: 9d10+plus, 8: 3d4*10+plus, 10: 3d6*10+plus}}
        type: psychic
        miss: half
        triggers: [{when: hit, condition: hampered, until: end of my next turn}]
        always: *abjuration
      # Cast at escalation 0 or odd it is gone for the battle, which only a crowd is worth.
      color spray:
        when: cyclic 1+ and enemies 2+ and escalation even or enemies 7+
        range: close
        targets: 1d4
        bonus: to_hit
        vs: md
        damage: {by_level: {1: 2d8+plus, 3: 4d6+plus, 5: 6d8+plus, 7: 10d6+plus, 9: 10d12+plus}}
        type: psychic
        triggers: [{when: hit and target hp spray_limit or less, condition: weakened, until: end of my next turn}]
        always: [{when: not escalation even, set: {cyclic: 0}}]
      acid arrow:
        when: escalation 1+
        uses: 1 per day
        range: spell
        to: strongest enemy
        only: hp sturdy or more
        bonus: to_hit
        vs: pd
        damage: {by_level: {1: 4d10+plus, 4: 5d10+plus, 6: 8d10+plus, 8: 3d4*10+plus, 10: 5d4*10+plus}}
        type: acid
        triggers:
          - ongoing: {by_level: {1: 5, 4: 10, 6: 15, 8: 25, 10: 40}}
        always: *abjuration
      ray of frost:
        range: spell
        bonus: to_hit
        vs: pd
        damage: {by_level: {1: 3d6+plus, 3: 4d8+plus, 5: 6d8+plus, 7: 7d10+plus, 9: 10d12+plus}}
        type: cold
        miss: level
      crescendo:
        levels: 4+
        range: close
        only: is engaged with me
        bonus: to_hit
        vs: pd
        damage: {by_level: {4: 4d6+plus, 6: 4d12+plus, 8: 7d10+plus, 10: 10d12+plus}}
        type: thunder
        miss: level
        triggers: [{when: hit and enemies engaged 1, pop_free: true}]
      # A spell is worth an opportunity attack; the dagger is not.
      weapon: {when: is hampered, miss: 0}
    traits:
      shield: {when: is hit and vs ac and attacker is not mook, uses: recharge 11+, reroll: true}
      counter-bite: {when: is hit and melee, uses: 1 per battle, to: attacker, damage: (level)d4}
    unmodelled: [cantrips, the higher levels of shield, regaining an acid arrow that missed]
