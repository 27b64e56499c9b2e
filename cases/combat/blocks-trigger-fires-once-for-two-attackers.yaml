id: blocks-trigger-fires-once-for-two-attackers
title: A trigger on blocking fires once when the creature blocks two attackers
why: It is about the creature becoming a blocker, which happens once.
rules: [509.3a]
claims: [combat.block-triggers]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Llanowar Elves]}
  bob: {battlefield: [Royal Trooper, Plains], hand: [Valor Made Real]}
script:
  - attack: [Grizzly Bears, Llanowar Elves]
  - {cast: Valor Made Real, targets: [Royal Trooper]}
  - block: {Royal Trooper: [Grizzly Bears, Llanowar Elves]}
  - expect: {stack: [{ability: Royal Trooper}]}
  - resolve: all
expect:
  objects: {Royal Trooper: {pt: 4/4}}
