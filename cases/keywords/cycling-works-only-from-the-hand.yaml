id: cycling-works-only-from-the-hand
title: Cycling discards the card at once, and works only from hand
why: >-
  The one on the battlefield cannot be cycled. The other is discarded as a cost, and the card is drawn on
  resolution.
rules: [702.29a]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Yoked Plowbeast, as: played}, 2 Plains]
    hand: [{card: Yoked Plowbeast, as: held}]
  bob: {}
script:
  - {activate: played, illegal: true}
  - activate: held
  - expect: {objects: {held: {zone: graveyard}}, players: {alice: {hand: 0}}}
  - resolve: all
expect:
  players: {alice: {hand: [Plains]}}
