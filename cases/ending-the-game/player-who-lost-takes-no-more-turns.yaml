id: player-who-lost-takes-no-more-turns
title: The turn passes over a player who has lost
why: A player who loses leaves the game, so the next player still in it takes the next turn.
rules: [104.5, 800.4k]
editions: {from: 2014}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {life: 2}
  carol: {}
script:
  - cast: Shock
    targets: [bob]
  - advance: upkeep
expect:
  active: carol
  players: {bob: {life: 0, lost: true}}
