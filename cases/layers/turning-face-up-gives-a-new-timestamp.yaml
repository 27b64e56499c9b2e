id: turning-face-up-gives-a-new-timestamp
title: Goblin King overrides an earlier Humble once it is turned face up
why: The King entered face down before Humble resolved, but turning it over makes it the newer of the two.
rules: [613.7f]
editions: {from: 2019}
players:
  alice:
    battlefield: [Raging Goblin, 3 Plains, 4 Mountain]
    hand: [Soul Summons]
    library: [{card: Goblin King, as: king}, 3 Plains]
  bob:
    battlefield: [2 Plains]
    hand: [Humble]
script:
  - cast: Soul Summons
  - resolve: all
  - cast: Humble
    targets: [Raging Goblin]
  - resolve: all
  - turn_face_up: king
expect:
  objects: {Raging Goblin: {pt: 1/2, has: [mountainwalk], lacks: [haste]}}
