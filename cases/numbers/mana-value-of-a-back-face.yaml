id: mana-value-of-a-back-face
title: A transformed permanent has the mana value of its front face
why: >-
  The back has no mana cost, but counts as 5 and is out of Smother's reach.
rules: [202.3b]
examples: [202.3b/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Swamp]
    hand: [Smother]
  bob:
    battlefield: [{card: Gatstaf Arsonists, as: wolf, designations: {transformed: true}}, Grizzly Bears]
script:
  - cast: Smother
    targets: [wolf]
    illegal: true
  - cast: Smother
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
