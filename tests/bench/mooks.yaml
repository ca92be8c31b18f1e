name: Five heroes against fifty mooks
include: [plain.yaml]
foes:
  brute: {count: 50, mook: true, level: 1, hp: 7, ac: 17, attacks: {club: {bonus: +6, damage: 1}}}
