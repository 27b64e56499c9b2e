id: replacement-must-be-in-place-before-the-event
title: Regeneration that resolves after Murder is too late
why: >-
  A shield works only on what happens after it is made. The first creature is saved by a response; the
  second is destroyed with the regeneration still on the stack.
rules: [614.4]
examples: [614.4/1]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Hill Giant, 2 Plains]
    hand: [2 Death Ward]
  bob:
    battlefield: [6 Swamp]
    hand: [2 Murder]
script:
  - cast: Murder
    targets: [Grizzly Bears]
  - cast: Death Ward
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Death Ward
    targets: [Hill Giant]
  - cast: Murder
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, tapped: true}, Hill Giant: {zone: graveyard}}
