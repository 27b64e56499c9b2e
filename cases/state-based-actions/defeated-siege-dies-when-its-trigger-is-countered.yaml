id: defeated-siege-dies-when-its-trigger-is-countered
title: A Siege with no defense goes to the graveyard once its trigger is countered
why: Only the pending ability kept the check from applying.
rules: [704.5v, 122.1g, 310.7]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Invasion of Dominaria, counters: {defense: 2}, protector: bob}, Mountain]
    hand: [Shock]
  bob: {battlefield: [Island], hand: [Stifle]}
script:
  - cast: Shock
    targets: [Invasion of Dominaria]
  - resolve: top
  - cast: Stifle
    targets: [{ability: Invasion of Dominaria}]
  - resolve: top
expect:
  objects: {Invasion of Dominaria: {zone: graveyard}}
  stack: []
