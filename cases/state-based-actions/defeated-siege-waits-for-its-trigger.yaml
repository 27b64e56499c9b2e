id: defeated-siege-waits-for-its-trigger
title: A Siege with no defense left stays until its own trigger exiles it
why: The check spares a battle whose ability is waiting or on the stack, so it never reaches the graveyard.
rules: [704.5v, 122.1g, 310.11b]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Invasion of Dominaria, counters: {defense: 3}, protector: bob}, Mountain]
    hand: [Lightning Bolt]
  bob: {}
script:
  - cast: Lightning Bolt
    targets: [Invasion of Dominaria]
  - resolve: top
  - expect:
      objects: {Invasion of Dominaria: {zone: battlefield, counters: {}}}
      stack: [{ability: Invasion of Dominaria}]
  - resolve: top
    choices: [{may: false}]
expect:
  objects: {Invasion of Dominaria: {zone: exile}}
