party: {a: {hp: 9, ac: 9, pd: 9, md: 9, attacks: {x: {bonus: 1, damage: 2d6}}}}
foes: {b: {hp: 9, ac: 9, pd: 9, md: 9, traits: {t: {when: is hit and hp 5 or less, damage: 1d4}}}}
rules: {stunts: on}
sweep: {foes.b.hp: [9, 12]}
