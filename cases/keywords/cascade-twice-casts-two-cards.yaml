id: cascade-twice-casts-two-cards
title: Two instances of cascade each find a card
why: The Wanderer's two triggers cast the Bears and then the Piker.
rules: [702.85c]
editions: {from: 2026}
players:
  alice:
    battlefield: [6 Forest, Island, Mountain]
    hand: [Maelstrom Wanderer]
    library: [Grizzly Bears, Goblin Piker, Plains]
  bob: {}
script:
  - cast: Maelstrom Wanderer
  - {resolve: all, choices: [{may: true, times: 2}]}
expect:
  objects: {Grizzly Bears: {zone: battlefield}, Goblin Piker: {zone: battlefield}}
