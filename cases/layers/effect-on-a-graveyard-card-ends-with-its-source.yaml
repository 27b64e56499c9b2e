id: effect-on-a-graveyard-card-ends-with-its-source
title: Anger in the graveyard gives haste again once Yixlid Jailer has died
why: What a static ability did to cards in another zone lasts only while the ability is there.
rules: [611.3a, 611.3b, 613.1f]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, Mountain], graveyard: [Anger], hand: [Shock]}
  bob: {battlefield: [Yixlid Jailer]}
script:
  - expect: {objects: {Grizzly Bears: {lacks: [haste]}}}
  - {cast: Shock, targets: [Yixlid Jailer]}
  - resolve: top
expect:
  objects: {Yixlid Jailer: {zone: graveyard}, Grizzly Bears: {has: [haste]}}
