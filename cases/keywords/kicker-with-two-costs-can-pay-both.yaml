id: kicker-with-two-costs-can-pay-both
title: A spell with two kickers can be kicked twice
why: Both costs are paid, so both of the Archangel's triggers deal 2 damage, with lifelink.
rules: [702.33b, 702.33d]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains, Swamp, Mountain], hand: [Archangel of Wrath]}
  bob: {}
script:
  - {cast: Archangel of Wrath, costs: [kicker, kicker]}
  - {resolve: all, choices: [{targets: [bob], times: 2}]}
expect:
  players: {alice: {life: 24}, bob: {life: 16}}
