id: bestow-is-no-creature-spell-for-a-permission
title: Leave to cast creature spells from the library does not cover casting one bestowed
why: Bestowed, the card would be an Aura spell. It can be cast as a creature.
rules: [702.103d]
editions: {from: 2026}
examples: [702.103d/2]
players:
  alice: {battlefield: [2 Mountain, Garruk's Horde], library: [Nyxborn Rollicker, Plains]}
  bob: {}
script:
  - {cast: Nyxborn Rollicker, costs: [bestow], targets: [Garruk's Horde], illegal: true}
  - cast: Nyxborn Rollicker
  - resolve: all
expect:
  objects: {Nyxborn Rollicker: {zone: battlefield, pt: 1/1}}
