id: increases-apply-before-reductions
title: A reduction cancels an increase on a spell with no generic cost
why: The increase is counted first, so Helm of Awakening has a generic mana to remove and Shock costs one red.
rules: [601.2f]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Helm of Awakening, timestamp: 1}, Mountain], hand: [Shock]}
  bob: {battlefield: [{card: Sphere of Resistance, timestamp: 2}]}
script:
  - cast: Shock
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 18}}
