id: controller-orders-own-triggers
title: A player orders their own simultaneous triggers, and may choose differently each time
why: At 1 life Alice takes the gain before the damage. A turn later she picks the other order.
rules: [603.3b, 405.3]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {life: 1, battlefield: [Nyx-Fleece Ram, Serendib Efreet, 2 Plains], hand: [Sacred Nectar]}
  bob: {}
script:
  - advance: upkeep
    choices: [{order: [Nyx-Fleece Ram, Serendib Efreet], by: alice}]
  - expect: {stack: [{ability: Nyx-Fleece Ram}, {ability: Serendib Efreet}]}
  - advance: main1
  - cast: Sacred Nectar
  - advance: upkeep
  - advance: upkeep
    choices: [{order: [Serendib Efreet, Nyx-Fleece Ram], by: alice}]
expect:
  stack: [{ability: Serendib Efreet}, {ability: Nyx-Fleece Ram}]
  players: {alice: {life: 5}}
