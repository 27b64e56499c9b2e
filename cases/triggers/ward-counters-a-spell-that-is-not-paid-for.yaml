id: ward-counters-a-spell-that-is-not-paid-for
title: Shock at a creature with ward is countered when its caster has no mana left
why: Becoming the target triggers ward, which goes on the stack above the spell and resolves first.
rules: [603.3, 702.21a]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {battlefield: [Tomakul Honor Guard]}
script:
  - {cast: Shock, targets: [Tomakul Honor Guard]}
  - expect: {stack: [{ability: Tomakul Honor Guard}, Shock]}
  - resolve: top
    choices: [{may: false, by: alice, optional: true}]
expect:
  objects: {Shock: {zone: graveyard}, Tomakul Honor Guard: {zone: battlefield, damage: 0}}
  stack: []
