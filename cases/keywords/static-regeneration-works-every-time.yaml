id: static-regeneration-works-every-time
title: Clergy of the Holy Nimbus regenerates from each of two Shocks
why: Regeneration from a static ability is not a shield, and is never used up.
rules: [701.19b]
editions: {from: 2000}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [2 Shock]
  bob: {battlefield: [Clergy of the Holy Nimbus]}
script:
  - cast: Shock
    targets: [Clergy of the Holy Nimbus]
  - resolve: all
  - cast: Shock
    targets: [Clergy of the Holy Nimbus]
  - resolve: all
expect:
  objects: {Clergy of the Holy Nimbus: {zone: battlefield, tapped: true, damage: 0}}
