# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
# Talents: diamond focus, flurry, phoenix-touched; leaf on wind at level 6; champion of three worlds at 9.
# Forms: claws of the panther, dutiful guardian; heaven's thunder at level 5; spiral path at 8.
# Feats: flurry in the first two tiers.
library:
  monk:
    use: adventurer
    about: Works through opening, flow and finishing attacks, each harder and safer, and bends rolls with ki.
    vars:
      str: second
      con: 2            # from its second class bonus
      dex: best
      int: 0
      wis: third
      cha: -1
      base_ac: 11
      base_pd: 11
      base_md: 11
      to_hit: level + dex + magic
      jab: (level)d6 + plus
      punch: (level)d8 + plus
      kick: (level)d10 + plus
      daily_ki: {by_level: {1: 1+wis, 2: 2+wis, 5: 3+wis}}
    counters:
      form: {max: 2}    # 0 before an opening, 1 before a flow, 2 before a finishing attack
      ki:
        start: max(0, daily_ki)
        max: max(0, daily_ki)
        resets: day
    attacks:
      # A quick action, kept until last so that a kill cannot strand the monk before its main attack.
      flurry:
        when: ends turn and escalation 2+
        uses: free
        bonus: to_hit
        damage: jab
        miss: {by_level: {1: 0, 5: level}}
      twinned panther claw:
        when: form 2 and enemies engaged 2+
        targets: 2
        bonus: to_hit
        damage: kick
        miss: half
        triggers: [&odd_miss {when: natural odd miss, deal: none, damage: level}]
        always: &finish [{set: {form: 0}, modify: {ac: +3}, until: start of my next turn}]
      this too was foreseen:
        levels: 5+
        when: form 2
        bonus: to_hit
        vs: pd
        damage: kick
        type: thunder
        miss: half
        triggers:
          - {when: natural even hit, to: random enemy, ongoing: 10}
          - {when: natural odd hit, modify: {crit_range: +1}, until: end of battle}
        always: *finish
      temple lion stands true:
        levels: 1-4
        when: form 2
        bonus: to_hit
        damage: kick
        miss: half
        triggers:
          - *odd_miss
          - {when: natural even hit and is staggered and recoveries 1+, uses: 1 per battle, recover: 1}
        always: *finish
      spiral ascension widens:
        levels: 8+
        when: form 1 and escalation 4 or less
        bonus: to_hit
        damage: punch
        miss: level
        triggers: [{when: natural even hit, add: {escalation: 1}}]
        always: &flow [{set: {form: 2}, modify: {ac: +2}, until: start of my next turn}]
      cat cuts between hounds:
        when: form 1
        bonus: to_hit
        damage: punch
        miss: half
        triggers:
          - *odd_miss
          - when: natural even hit
            to: engaged enemies
            damage: {by_level: {1: 1d6, 5: 2d6, 8: 4d6}}
        always: *flow
      moon in storming sky:
        levels: 5+
        bonus: to_hit
        vs: pd
        damage: jab
        triggers: [{when: hit, to: self, condition: thundering, until: start of my next turn}]
        always: &opening [{set: {form: 1}, modify: {ac: +1}, until: start of my next turn}]
      panther spins free: {levels: 1-4, bonus: to_hit, damage: jab, miss: level, always: *opening}
      weapon: {bonus: to_hit}
    statuses:
      thundering:
        traits:
          thunderclap: {when: is attacked, to: attacker, damage: 2*level, type: thunder}
    traits:
      two-weapon fighting: {when: attacks and natural 2, reroll: true}
      ki: {when: attacks, uses: 1 per turn and spend 1 ki, nudge: 1}
      diamond focus: {when: is not staggered, modify: {saves: +2}}
      phoenix-touched:
        when: attacks and natural even and is staggered
        heal: max(str, wis) * tier
      champion of three worlds: {levels: 9+, when: form 2 and not using flurry and my turn, modify: {roll: best of 2}}
    unmodelled: [the ki powers of its talents, spending ki to lower a roll, losing its form after two idle turns]
