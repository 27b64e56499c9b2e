id: one-legal-target-is-enough
title: Electrolyze with one of two targets gone still hits the other and draws a card
why: A spell resolves as long as any target is legal, untargeted parts included.
rules: [608.2b]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Mountain, Island], hand: [Electrolyze]}
  bob: {battlefield: [Grizzly Bears, Hill Giant, Island], hand: [Unsummon]}
script:
  - cast: Electrolyze
    targets: [Grizzly Bears, Hill Giant]
    divide: {Grizzly Bears: 1, Hill Giant: 1}
  - cast: Unsummon
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}, Hill Giant: {damage: 1}}
  players: {alice: {hand: 1}}
