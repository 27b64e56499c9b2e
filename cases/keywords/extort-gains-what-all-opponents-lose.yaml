id: extort-gains-what-all-opponents-lose
title: Extort drains each opponent for 1, and gains the total
why: Two opponents lose 1 life each, so Alice gains 2.
rules: [702.101a]
editions: {from: 2026}
players:
  alice: {battlefield: [Syndic of Tithes, Swamp], hand: [Memnite]}
  bob: {}
  carol: {life: 20}
script:
  - cast: Memnite
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Swamp: {tapped: true}}
  players: {alice: {life: 22}, bob: {life: 19}, carol: {life: 19}}
