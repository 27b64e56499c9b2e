id: doubled-draws-are-not-doubled-again
title: Thought Reflection makes Divination draw four cards
why: Each of the two draws is replaced once. The draws that replace it are not replaced by the same effect.
rules: [614.5, 614.11]
editions: {from: 2000}
players:
  alice:
    battlefield: [Thought Reflection, 3 Island]
    hand: [Divination]
  bob: {}
script:
  - cast: Divination
  - resolve: all
expect:
  players: {alice: {hand: 4, library: 6}}
