id: cipher-ends-when-the-creature-leaves
title: A card is no longer encoded on a creature that was exiled and returned
why: What returns is a new object, so its combat damage triggers nothing.
rules: [702.99c]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Swamp, Plains, Raging Goblin], hand: [Shadow Slice, Cloudshift]}
  bob: {}
script:
  - {cast: Shadow Slice, targets: [bob], pay: [5 Swamp]}
  - {resolve: all, choices: [{may: true}]}
  - {cast: Cloudshift, targets: [Raging Goblin]}
  - resolve: all
  - attack: [Raging Goblin]
  - advance: combat_damage
expect:
  stack: 0
  objects: {Shadow Slice: {zone: exile}}
  players: {bob: {life: 16}}
