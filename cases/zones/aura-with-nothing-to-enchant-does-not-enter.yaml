id: aura-with-nothing-to-enchant-does-not-enter
title: With no creature about, Replenish leaves Angelic Gift in the graveyard and no card is drawn
why: An Aura with nothing to enchant stays where it is. It does not enter and then fall off.
rules: [303.4g]
editions: {from: 2014}
players:
  alice: {battlefield: [4 Plains], hand: [Replenish], graveyard: [Angelic Gift, Glorious Anthem]}
  bob: {}
script:
  - cast: Replenish
  - resolve: all
expect:
  objects: {Angelic Gift: {zone: graveyard}, Glorious Anthem: {zone: battlefield}}
  players: {alice: {hand: 0}}
