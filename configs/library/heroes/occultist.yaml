# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
# Talents: icon envoy, otherworld shadow, stance of necessity, unwinding the soul; its later ones are for the story.
library:
  occultist:
    use: adventurer
    about: Spends its turn gaining focus, then spends the focus on a spell in somebody else's turn.
    role: caster
    vars:
      str: -1
      con: third
      dex: 1
      int: best
      wis: second
      cha: 0
      ability: int
      plus: wis*tier + magic
      base_hp: 6
      base_ac: 11
      base_md: 11
      weapon_dice: (level)d6
      spell_level: {by_level: {1: 1, 3: 3, 5: 5, 7: 7, 9: 9}}
    recovery: (level)d6 + con*tier
    counters:
      focus: {max: 1}
    statuses:
      unwound: {about: Open to the occultist's crits.}
      guarded:
        traits:
          stance: {when: focus 0, modify: {defenses: +4}}
          broken stance: {when: is hit and focus 0, to: self, remove: guarded}
    attacks:
      karmic rebuke:
        uses: quick and spend 1 focus
        range: close
        bonus: to_hit
        vs: md
        damage: {by_level: {1: 1d6+plus, 3: 3d6+plus, 5: 5d6+plus, 7: 5d8+plus, 9: 7d10+plus}}
        type: psychic
      inevitable fall:
        when: ally misses
        uses: interrupt and spend 1 focus and recharge 16+
        range: close
        to: target
        only: hp sturdy or more
        bonus: to_hit
        vs: md
        damage: {by_level: {1: 4d8+plus, 3: 8d6+plus, 5: 8d10+plus, 7: 2d6*10+plus, 9: 2d10*10+plus}}
        type: psychic
        triggers:
          - ongoing: {by_level: {1: 5, 3: 10, 5: 15, 7: 25, 9: 35}}
          - &retain_focus {when: natural 1-5, set: {focus: 1}}
      moment of karma:
        when: is hit
        uses: interrupt and spend 1 focus
        range: close
        to: attacker
        bonus: to_hit
        vs: md
        damage: {by_level: {1: 3d6+plus, 3: 5d6+plus, 5: 5d10+plus, 7: 7d10+plus, 9: 10d10+plus}}
        type: psychic
        miss: spell_level
        triggers: [*retain_focus]
      better yet here:
        when: ally hits
        uses: interrupt and spend 1 focus
        range: close
        to: target
        bonus: to_hit
        vs: md
        damage: {by_level: {1: 2d6+plus, 3: 4d6+plus, 5: 6d6+plus, 7: 6d10+plus, 9: 8d10+plus}}
        miss: spell_level
        triggers: [*retain_focus]
      call of doom:
        levels: 6+
        when: goes down
        uses: free
        range: close
        to: random enemy
        bonus: to_hit
        vs: md
        damage: {by_level: {6: 7d6+plus, 7: 6d10+plus, 9: 10d10+plus}}
        type: psychic
    powers:
      stance of necessity:
        when: is engaged and is not guarded and is hurt
        uses: quick and 2 per day and 1 per battle
        to: self
        condition: guarded
        until: end of battle
      gain focus: {when: focus 0, set: {focus: 1}}
    traits:
      otherworld shadow: {when: is hit and is staggered, uses: interrupt and 1 per day and urgent, take: none}
      unwind the soul:
        when: attacks and not melee and natural 11+ and target hp sturdy or more
        uses: 1 per battle
        condition: unwound
        until: end of battle
      unwinding: {when: target is unwound, modify: {crit_range: +2}}
    unmodelled: [delayed healing, opportunity attacks on gaining focus, unwinding a second enemy, call of doom on a death save]
