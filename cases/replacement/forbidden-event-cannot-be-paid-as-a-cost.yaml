id: forbidden-event-cannot-be-paid-as-a-cost
title: Life cannot be paid under Platinum Emperion
why: A cost that includes something impossible cannot be paid. It is not simply waived.
rules: [614.17b]
editions: {from: 2014}
players:
  alice: {battlefield: [Platinum Emperion, Wall of Blood]}
  bob:
    battlefield: [2 Plains]
    hand: [Disenchant]
script:
  - activate: Wall of Blood
    illegal: true
  - cast: Disenchant
    targets: [Platinum Emperion]
  - resolve: all
  - activate: Wall of Blood
  - resolve: all
expect:
  objects: {Wall of Blood: {pt: 1/3}, Platinum Emperion: {zone: graveyard}}
  players: {alice: {life: 19}}
