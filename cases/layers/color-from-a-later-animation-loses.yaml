id: color-from-a-later-animation-loses
title: Without layers, a Swamp that was made white stays white under a later Kormus Bell
why: >-
  Everything that a type-changing ability says goes into the starting values, and the older colour change is
  applied on top of them.
rules: [214.5, 418.5e]
editions: {until: 2003}
players:
  alice:
    battlefield: [5 Plains]
    hand: [Purelace, Kormus Bell]
  bob: {battlefield: [Swamp]}
script:
  - cast: Purelace
    targets: [Swamp]
  - resolve: all
  - cast: Kormus Bell
  - resolve: all
expect:
  objects: {Swamp: {pt: 1/1, colors: [white]}}
