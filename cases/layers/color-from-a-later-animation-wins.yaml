id: color-from-a-later-animation-wins
title: A Swamp that was made white is black under a later Kormus Bell
why: The colour that comes with an animating effect is applied with the other colour changes, by age.
rules: [613.1e, 613.6, 613.7]
editions: {from: 2014}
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
  objects: {Swamp: {pt: 1/1, colors: [black]}}
