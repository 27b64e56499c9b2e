id: devoid-overrides-the-colors-of-the-cost
title: Devoid alone makes a card with a colored cost colorless
why: The card is given no color of its own, so without devoid it would be black.
rules: [702.114a]
editions: {from: 2026}
cards:
  - {name: Pale Drone, cost: "{B}", type: Creature - Eldrazi, pt: 1/1, text: Devoid}
players:
  alice: {hand: [Pale Drone]}
  bob: {}
expect:
  objects: {Pale Drone: {zone: hand, colors: []}}
