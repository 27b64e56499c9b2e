id: attackers-leave-the-game-with-their-owner
title: When the attacking player dies in a three-player game, the attackers vanish and deal no damage
why: The game goes on without that player and everything they own.
rules: [800.4a, 506.4]
editions: {from: 2014}
players:
  alice: {life: 2, battlefield: [Craw Wurm]}
  bob: {battlefield: [Mountain], hand: [Shock]}
  carol: {}
script:
  - attack: [Craw Wurm]
  - {cast: Shock, targets: [alice]}
  - resolve: top
  - advance: upkeep
expect:
  active: bob
  objects: {Craw Wurm: {zone: gone}}
  players: {alice: {life: 0, lost: true}, bob: {life: 20}}
