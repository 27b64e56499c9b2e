id: exchanging-life-totals-gains-and-loses
title: Exchanging life totals is a gain and a loss that can be replaced
why: >-
  Alice would gain 10 life to reach Bob's 15, and Boon Reflection makes that 20. Bob loses 10.
rules: [701.12c]
editions: {from: 2026}
players:
  alice: {life: 5, battlefield: [Soul Conduit, Boon Reflection, 6 Plains]}
  bob: {life: 15}
script:
  - {activate: Soul Conduit, targets: [alice, bob]}
  - resolve: all
expect:
  players: {alice: {life: 25}, bob: {life: 5}}
