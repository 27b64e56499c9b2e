id: absorb-applies-to-each-damage-anew
title: Absorb prevents part of the damage each time
why: Each Shock is reduced to 1, so the 3/3 Sliver survives both.
rules: [702.64a, 702.64b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain], hand: [2 Shock]}
  bob: {battlefield: [Lymph Sliver]}
script:
  - {cast: Shock, targets: [Lymph Sliver]}
  - resolve: all
  - {cast: Shock, targets: [Lymph Sliver]}
  - resolve: all
expect:
  objects: {Lymph Sliver: {damage: 2}}
