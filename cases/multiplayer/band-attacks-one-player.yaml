id: band-attacks-one-player
title: Creatures that attack different players cannot form a band
why: >-
  The Hero may band with the Bears, which attack the same player, and not with the Giant. Blocking the Hero
  then blocks the Bears.
rules: [802.3b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Benalish Hero, Grizzly Bears, Hill Giant]
  bob:
    battlefield: [Wall of Stone]
  carol: {}
script:
  - attack: {Benalish Hero: bob, Grizzly Bears: bob, Hill Giant: carol}
    choices: [{bands: [[Benalish Hero, Grizzly Bears]], refuse: [[[Benalish Hero, Hill Giant]]]}]
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  players: {bob: {life: 20}, carol: {life: 17}}
