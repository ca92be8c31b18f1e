# Figures from the 13th Age Archmage Engine SRD; see docs/notice.md.
library:
  baseline:
    about: The published average monster, at any level, size and strength, or as a mook.
    kind: monster
    levels: 0-14
    role: troop
    hp:
      by_strength: {weakling: normal_hp/2, normal: normal_hp, elite: normal_hp*3/2,
        double: double_hp, triple: triple_hp, weakling mook: mook_hp/2, mook: mook_hp,
        elite mook: mook_hp*3/2, double mook: mook_hp*2, triple mook: mook_hp*3}
    ac: 16 + level
    pd: 14 + level
    md: 10 + level
    initiative: 2 + level
    attacks:
      strike:
        bonus: 5 + level
        vs: ac
        damage:
          by_strength: {weakling: normal_damage/2, normal: normal_damage, elite: normal_damage*3/2,
            double: double_damage, triple: triple_damage, weakling mook: mook_damage/2, mook: mook_damage,
            elite mook: mook_damage*3/2, double mook: mook_damage*2, triple mook: mook_damage*3}
    vars:
      mook_damage:
        by_level: {0: 3, 1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 12, 7: 18,
          8: 23, 9: 31, 10: 37, 11: 46, 12: 60, 13: 74, 14: 90}
      mook_hp:
        by_level: {0: 5, 1: 7, 2: 9, 3: 11, 4: 14, 5: 18, 6: 23, 7: 27,
          8: 36, 9: 45, 10: 54, 11: 72, 12: 90, 13: 108, 14: 144}
      normal_damage:
        by_level: {0: 4, 1: 5, 2: 7, 3: 10, 4: 14, 5: 18, 6: 21, 7: 28,
          8: 38, 9: 50, 10: 58, 11: 70, 12: 90, 13: 110, 14: 135}
      normal_hp:
        by_level: {0: 20, 1: 27, 2: 36, 3: 45, 4: 54, 5: 72, 6: 90, 7: 108,
          8: 144, 9: 180, 10: 216, 11: 288, 12: 360, 13: 432, 14: 576}
      double_damage:
        by_level: {0: 9, 1: 10, 2: 14, 3: 21, 4: 28, 5: 36, 6: 42, 7: 56,
          8: 76, 9: 100, 10: 116, 11: 140, 12: 180, 13: 220, 14: 270}
      double_hp:
        by_level: {0: 41, 1: 54, 2: 72, 3: 90, 4: 108, 5: 144, 6: 180, 7: 216,
          8: 288, 9: 360, 10: 432, 11: 576, 12: 720, 13: 864, 14: 1152}
      triple_damage:
        by_level: {0: 12, 1: 15, 2: 21, 3: 30, 4: 42, 5: 54, 6: 63, 7: 84,
          8: 114, 9: 150, 10: 174, 11: 210, 12: 270, 13: 330, 14: 405}
      triple_hp:
        by_level: {0: 60, 1: 81, 2: 108, 3: 135, 4: 162, 5: 216, 6: 270, 7: 324,
          8: 432, 9: 540, 10: 648, 11: 864, 12: 1080, 13: 1296, 14: 1728}
