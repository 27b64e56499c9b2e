id: mana-survives-a-resolution
title: Mana stays in the pool while spells resolve within one phase
why: Neither passing nor an emptied stack clears a pool.
rules: [500.5]
editions: {from: 2000}
players:
  alice: {mana: RR, hand: [Shock, Lightning Bolt]}
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - resolve: all
  - expect: {players: {alice: {mana: R}, bob: {life: 18}}}
  - cast: Lightning Bolt
    targets: [bob]
  - resolve: all
expect:
  players: {alice: {mana: ""}, bob: {life: 15}}
