id: damage-to-a-player-is-loss-of-life
title: Lightning Bolt costs a player 3 life and gives no poison
why: Ordinary damage to a player comes off their life total as the spell resolves.
rules: [120.2b, 120.3a]
editions: {from: 2000}
players:
  alice:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
  bob: {}
script:
  - cast: Lightning Bolt
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 17, poison: 0}}
