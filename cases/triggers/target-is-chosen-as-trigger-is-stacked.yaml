id: target-is-chosen-as-trigger-is-stacked
title: A trigger's target is fixed when it goes on the stack and is not chosen again
why: When the Bears leave in response, the Kavu's ability does nothing, although other creatures remain.
rules: [603.3d, 608.2b]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Mountain], hand: [Flametongue Kavu]}
  bob: {battlefield: [Grizzly Bears, Hill Giant, Island], hand: [Unsummon]}
script:
  - cast: Flametongue Kavu
  - resolve: top
    choices: [{targets: [Grizzly Bears], refuse: [[bob]]}]
  - cast: Unsummon
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects:
    Grizzly Bears: {zone: hand}
    Hill Giant: {damage: 0}
    Flametongue Kavu: {zone: battlefield, damage: 0}
