id: increase-applies-to-alternative-cost
title: A cost increase is added to an alternative cost
why: >-
  Sphere of Resistance asks for one mana on top of the two Mountains.
rules: [118.9d]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Mountain, count: 2, tapped: true}, Sphere of Resistance]
    hand: [Fireblast, Forest]
  bob: {}
script:
  - cast: Fireblast
    targets: [bob]
    costs: [alternative]
    illegal: true
  - play: Forest
  - cast: Fireblast
    targets: [bob]
    costs: [alternative]
  - resolve: all
expect:
  objects: {Forest: {tapped: true}}
  players: {bob: {life: 16}, alice: {graveyard: [2 Mountain, Fireblast]}}
