id: emerge-takes-off-the-sacrifices-mana-value
title: Emerge sacrifices a creature, whose mana value comes off the cost
why: The emerge cost is six mana and the Giant's mana value is 4, so two Islands pay.
rules: [702.119a, 702.119c]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island, Hill Giant], hand: [Wretched Gryff]}
  bob: {}
script:
  - {cast: Wretched Gryff, costs: [emerge]}
  - expect: {objects: {Hill Giant: {zone: graveyard}, Island: {tapped: true}}}
  - resolve: all
expect:
  objects: {Wretched Gryff: {zone: battlefield}}
