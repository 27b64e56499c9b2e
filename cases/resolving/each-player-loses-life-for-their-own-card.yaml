id: each-player-loses-life-for-their-own-card
title: Duskmantle Seer costs each player the mana value of their own top card
why: The card meant is the one that this player revealed, and not all that were revealed.
rules: [608.2c]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Duskmantle Seer], library: [Grizzly Bears, Plains]}
  bob: {library: [Craw Wurm, Plains]}
script:
  - advance: upkeep
  - resolve: top
expect:
  players: {alice: {life: 18, hand: [Grizzly Bears]}, bob: {life: 14, hand: [Craw Wurm]}}
