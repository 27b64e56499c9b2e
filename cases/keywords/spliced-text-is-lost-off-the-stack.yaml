id: spliced-text-is-lost-off-the-stack
title: A spell that returns to hand loses what was spliced onto it
why: After Remand, Lava Spike is cast again with its own text only, and deals 3.
rules: [702.47e]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Lava Spike, Glacial Ray]}
  bob: {battlefield: [2 Island], hand: [Remand]}
script:
  - {cast: Lava Spike, costs: [splice], targets: [bob, bob], choices: [{pick: [Glacial Ray], optional: true}]}
  - {cast: Remand, targets: [Lava Spike]}
  - resolve: all
  - {cast: Lava Spike, targets: [bob]}
  - resolve: all
expect:
  players: {bob: {life: 17}}
