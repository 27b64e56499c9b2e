id: replacement-applies-to-the-result-of-another
title: Boon Reflection doubles the life that Words of Worship gives for a draw
why: The second effect had nothing to do with the draw, but it fits the event that took its place.
rules: [616.2]
examples: [616.2/1]
editions: {from: 2003}
players:
  alice:
    battlefield: [Words of Worship, Boon Reflection, 4 Island]
    hand: [Divination]
  bob: {}
script:
  - activate: Words of Worship
  - resolve: all
  - cast: Divination
  - resolve: all
expect:
  players: {alice: {life: 30, hand: 1}}
