id: suspend-casts-the-card-when-the-last-counter-goes
title: A suspended card is cast for free once its last time counter is removed
why: >-
  Rift Bolt is exiled at once with one counter. Bob's upkeep leaves it alone, and in Alice's it is cast
  without mana.
rules: [702.62a, 702.62b]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain], hand: [Rift Bolt]}
  bob: {}
script:
  - {special: suspend, card: Rift Bolt}
  - expect: {stack: [], objects: {Rift Bolt: {zone: exile, counters: {time: 1}}}}
  - {advance: main1, turn: 1}
  - expect: {objects: {Rift Bolt: {counters: {time: 1}}}}
  - {advance: draw, turn: 2, choices: [{may: true, optional: true}, {targets: [bob]}]}
expect:
  objects: {Rift Bolt: {zone: graveyard}}
  players: {bob: {life: 17}}
