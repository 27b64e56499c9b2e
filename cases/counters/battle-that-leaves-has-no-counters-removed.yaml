id: battle-that-leaves-has-no-counters-removed
title: Returning a Siege to hand does not count as removing its last defense counter
why: Counters simply vanish in a zone change, so the ability that waits for their removal does not trigger.
rules: [122.2, 310.11b]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Invasion of Dominaria, counters: {defense: 1}, protector: bob}, 2 Island]
    hand: [Boomerang]
  bob: {}
script:
  - cast: Boomerang
    targets: [Invasion of Dominaria]
  - resolve: top
expect:
  objects: {Invasion of Dominaria: {zone: hand}}
  stack: []
