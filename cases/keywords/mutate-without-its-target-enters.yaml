id: mutate-without-its-target-enters
title: A mutating spell whose target is gone enters as a creature
why: It does not mutate, so no card is drawn.
rules: [702.140b]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Giant Spider], hand: [Dreamtail Heron]}
  bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Giant Spider]}
  - {cast: Murder, targets: [Giant Spider]}
  - resolve: all
expect:
  objects: {Dreamtail Heron: {zone: battlefield}, Giant Spider: {zone: graveyard}}
  players: {alice: {hand: 0}}
