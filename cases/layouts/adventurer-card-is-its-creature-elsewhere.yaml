id: adventurer-card-is-its-creature-elsewhere
title: In a graveyard an adventurer card has only its normal type
why: Tarmogoyf sees a creature card and no instant.
rules: [715.4]
editions: {from: 2026}
players:
  alice: {battlefield: [Tarmogoyf], graveyard: [Ettercap]}
  bob: {}
expect:
  objects: {Tarmogoyf: {pt: 1/2}}
