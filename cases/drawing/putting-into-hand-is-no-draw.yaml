id: putting-into-hand-is-no-draw
title: A card put into the hand from the library is not drawn
why: >-
  Underworld Dreams does not trigger for a search.
rules: [121.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Swamp]
    hand: [Demonic Tutor]
    library: [Forest, Island]
  bob:
    battlefield: [Underworld Dreams]
script:
  - cast: Demonic Tutor
  - resolve: all
    choices: [{pick: [Island]}]
expect:
  players: {alice: {life: 20, hand: [Island]}}
