id: attacking-player-dies-before-damage
title: Shock kills the attacking player, and a lethal attack never lands
why: With two players the game is over as soon as one has lost, so combat goes no further.
rules: [104.3b, 508.2]
claims: [combat.player-leaves]
editions: {from: 2000}
players:
  alice: {life: 2, battlefield: [Craw Wurm]}
  bob: {life: 3, battlefield: [Mountain], hand: [Shock]}
script:
  - attack: [Craw Wurm]
  - {cast: Shock, targets: [alice]}
  - resolve: top
expect:
  result: {winner: bob}
  players: {alice: {life: 0}, bob: {life: 3}}
