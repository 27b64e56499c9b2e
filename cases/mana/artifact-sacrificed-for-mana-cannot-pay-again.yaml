id: artifact-sacrificed-for-mana-cannot-pay-again
title: Lotus Petal cannot both make mana for Shrapnel Blast and be its sacrifice
why: Mana abilities are activated before the cost is paid, and by then the Petal is gone.
rules: [601.2g, 601.2h, 118.3]
editions: {from: 2014}
players:
  alice: {battlefield: [Mountain, Lotus Petal], hand: [Shrapnel Blast, Ornithopter]}
  bob: {}
script:
  - {cast: Shrapnel Blast, targets: [bob], illegal: true, choices: [{pick: [Lotus Petal]}]}
  - cast: Ornithopter
  - resolve: all
  - cast: Shrapnel Blast
    targets: [bob]
    pay: [Mountain, Lotus Petal]
    choices: [{pick: [Ornithopter], optional: true}]
  - resolve: all
expect:
  objects: {Lotus Petal: {zone: graveyard}, Ornithopter: {zone: graveyard}}
  players: {bob: {life: 15}}
