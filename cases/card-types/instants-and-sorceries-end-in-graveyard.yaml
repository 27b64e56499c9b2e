id: instants-and-sorceries-end-in-graveyard
title: An instant and a sorcery do what they say and go to the graveyard
why: >-
  Neither stays on the stack or the battlefield.
rules: [304.2, 307.2, 113.3a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Lava Spike, Shock]
  bob: {}
script:
  - cast: Lava Spike
    targets: [bob]
  - cast: Shock
    targets: [bob]
  - resolve: all
expect:
  players: {alice: {graveyard: [Lava Spike, Shock]}, bob: {life: 15}}
