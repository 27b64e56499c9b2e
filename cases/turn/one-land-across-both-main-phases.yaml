id: one-land-across-both-main-phases
title: A land played before combat uses up the land play for the whole turn
why: The limit is per turn and not per main phase. It starts afresh on the player's next turn.
rules: [505.6b]
editions: {from: 2000}
players:
  alice: {hand: [Forest, Island]}
  bob: {}
script:
  - play: Forest
  - advance: main2
  - play: Island
    illegal: true
  - advance: main1
  - advance: main1
  - play: Island
expect:
  players: {alice: {battlefield: [Forest, Island]}}
