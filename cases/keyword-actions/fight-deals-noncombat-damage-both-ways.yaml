id: fight-deals-noncombat-damage-both-ways
title: Creatures that fight damage each other at once, and not as combat damage
why: >-
  Fog prevents only combat damage, and first strike plays no part. The Knight dies, and still deals its 2.
rules: [701.14a, 701.14d]
editions: {from: 2026}
players:
  alice: {battlefield: [Hill Giant, 2 Forest], hand: [Fog, Prey Upon]}
  bob: {battlefield: [White Knight]}
script:
  - cast: Fog
  - resolve: all
  - {cast: Prey Upon, targets: [Hill Giant, White Knight]}
  - resolve: all
expect:
  objects: {Hill Giant: {damage: 2}, White Knight: {zone: graveyard}}
