id: devotion-is-counted-on-resolution
title: Gray Merchant killed in response to its trigger no longer counts for its own devotion
why: The number is taken from the game as the ability resolves, when only the Zombies' one symbol is left.
rules: [608.2h, 700.5]
editions: {from: 2014}
players:
  alice: {battlefield: [Scathe Zombies, 5 Swamp], hand: [Gray Merchant of Asphodel]}
  bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - cast: Gray Merchant of Asphodel
  - resolve: top
  - {cast: Murder, targets: [Gray Merchant of Asphodel]}
  - resolve: all
expect:
  objects: {Gray Merchant of Asphodel: {zone: graveyard}}
  players: {alice: {life: 21}, bob: {life: 19}}
