id: plot-waits-for-a-later-turn
title: A card is plotted without the stack, and cast for nothing in a later turn
why: It cannot be cast in the same turn, and two turns later it takes no mana.
rules: [702.170a, 702.170b, 702.170d]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island], hand: [Djinn of Fool's Fall]}
  bob: {}
script:
  - {special: plot, card: Djinn of Fool's Fall}
  - expect: {stack: 0, objects: {Djinn of Fool's Fall: {zone: exile}, Island: {tapped: true}}}
  - {cast: Djinn of Fool's Fall, costs: [plot], illegal: true}
  - {advance: main1, turn: 2}
  - {cast: Djinn of Fool's Fall, costs: [plot]}
  - resolve: all
expect:
  objects: {Djinn of Fool's Fall: {zone: battlefield}, Island: {tapped: false}}
