id: foretell-waits-for-a-later-turn
title: A card is foretold for {2} without the stack, and cast for its foretell cost in a later turn
why: The foretell cost is nothing, so only the turn stands in the way at first.
rules: [702.143a, 702.143b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island], hand: [Scorn Effigy]}
  bob: {}
script:
  - {special: foretell, card: Scorn Effigy}
  - expect: {stack: 0, objects: {Scorn Effigy: {zone: exile}, Island: {tapped: true}}}
  - {cast: Scorn Effigy, costs: [foretell], illegal: true}
  - {advance: main1, turn: 2}
  - {cast: Scorn Effigy, costs: [foretell]}
  - resolve: all
expect:
  objects: {Scorn Effigy: {zone: battlefield}, Island: {tapped: false}}
