id: exiled-creature-is-read-as-last-known
title: Swords to Plowshares uses the power and controller the creature had on the battlefield
why: By the second instruction the card is in exile as Alice's plain 2/2. The life goes to Bob, for 4.
rules: [608.2h]
editions: {from: 2000}
players:
  alice: {battlefield: [Plains], hand: [Swords to Plowshares]}
  bob: {battlefield: [{card: Grizzly Bears, owner: alice, counters: {+1/+1: 1}}, Glorious Anthem]}
script:
  - cast: Swords to Plowshares
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: exile}}
  players: {alice: {life: 20}, bob: {life: 24}}
