id: optional-attack-cost-is-chosen-with-the-declaration
title: Gust Walker is exerted as it attacks, and its trigger is waiting at the first priority
why: >-
  An optional cost to attack is chosen and paid as part of the declaration. The creature then misses its
  next untap.
rules: [508.1g, 508.2b, 701.43d]
editions: {from: 2019}
players:
  alice: {battlefield: [Gust Walker]}
  bob: {}
script:
  - attack: [Gust Walker]
    choices: [{may: true, source: Gust Walker}]
  - expect: {stack: [{ability: Gust Walker}]}
  - advance: upkeep
  - advance: upkeep
expect:
  active: alice
  objects: {Gust Walker: {tapped: true}}
  players: {bob: {life: 17}}
