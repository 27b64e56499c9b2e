id: blocks-a-creature-trigger-fires-for-each-attacker
title: A trigger on blocking a creature fires for each of two attackers blocked
why: It is about each attacker that the creature blocks, so both go back to their owner's hand.
rules: [509.3b]
claims: [combat.block-triggers]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Llanowar Elves]}
  bob: {battlefield: [Wall of Tears, Plains], hand: [Valor Made Real]}
script:
  - attack: [Grizzly Bears, Llanowar Elves]
  - {cast: Valor Made Real, targets: [Wall of Tears]}
  - block: {Wall of Tears: [Grizzly Bears, Llanowar Elves]}
  - expect: {stack: [{ability: Wall of Tears}, {ability: Wall of Tears}]}
  - advance: main2
expect:
  objects: {Grizzly Bears: {zone: hand}, Llanowar Elves: {zone: hand}}
