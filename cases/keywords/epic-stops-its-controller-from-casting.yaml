id: epic-stops-its-controller-from-casting
title: After an epic spell resolves only the other player can cast spells
why: Alice cannot cast even a free spell. Bob is not affected.
rules: [702.50a, 702.50b]
editions: {from: 2026}
players:
  alice: {battlefield: [8 Forest], hand: [Endless Swarm, Ornithopter]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Endless Swarm
  - resolve: all
  - {cast: Ornithopter, illegal: true}
  - {cast: Shock, targets: [alice]}
  - resolve: all
expect:
  players: {alice: {life: 18, hand: [Ornithopter]}}
