# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
library:
  gnoll-savage:
    about: Even its misses hurt when the pack closes in.
    kind: monster
    level: 3
    role: troop
    tags: [humanoid, gnoll]
    initiative: +7
    hp: 42
    ac: 19
    pd: 16
    md: 13
    attacks:
      spear: {bonus: +7, damage: 10, triggers: [{when: miss and target is engaged with ally, damage: 5}]}
      thrown spear: {range: ranged, bonus: +6, damage: 8}
    traits:
      blood fury: &fury {when: melee and is staggered or target is staggered, modify: {damage: 1d10}, nastier: true}

  gnoll-ranger:
    about: A quick archer that snaps off a shot at whoever charges it.
    kind: monster
    level: 3
    role: archer
    tags: [humanoid, gnoll]
    initiative: +9
    hp: 46
    ac: 18
    pd: 17
    md: 14
    attacks:
      longbow: {range: ranged, bonus: +8, damage: 8, triggers: [{when: natural even, attack: longbow}]}
      quick shot:
        when: enemy engages and target is engaged with me and enemies engaged 1 and chance 50%
        uses: free
        range: ranged
        to: target
        bonus: +8
        damage: 8
      hand axes: {bonus: +6, times: 2, damage: 6, triggers: [{when: miss and target is engaged with ally, damage: 3}]}
    traits:
      blood fury: *fury
      hates everyone: {when: target is humanoid, modify: {crit_range: +2}, nastier: true}

  gnoll-war-leader:
    about: Marks a hero for the whole pack to hunt.
    kind: monster
    level: 4
    role: leader
    tags: [humanoid, gnoll]
    initiative: +8
    hp: 56
    ac: 20
    pd: 17
    md: 14
    statuses:
      marked: {about: Gnolls add the escalation die against it.}
    attacks:
      heavy flail:
        bonus: +9
        damage: 14
        triggers:
          - {when: natural even, to: target, condition: marked, until: end of battle}
          - {when: miss and target is engaged with ally, damage: 7}
    traits:
      blood fury: *fury
      hunt the marked: {when: target is marked, to: my side, only: is gnoll, modify: {attack: escalation}}
    unmodelled: [its marks outliving it]
