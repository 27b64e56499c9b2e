id: effect-makes-a-player-lose-in-mid-resolution
title: A loss stated by an effect ends the game before the rest of that effect
why: >-
  Bob loses while the ability is resolving, with no wait for a check. The life loss that would have killed
  Alice never happens.
rules: [104.3e, 104.1]
claims: [cr704.other-losses]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {life: 1, battlefield: [Triskaidekaphobia]}
  bob: {life: 13}
script:
  - advance: upkeep
    choices: [{modes: [2]}]
  - resolve: top
expect:
  result: {winner: alice}
  players: {alice: {life: 1}, bob: {life: 13}}
