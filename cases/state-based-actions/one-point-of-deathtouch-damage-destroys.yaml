id: one-point-of-deathtouch-damage-destroys
title: A 6/4 blocked by a 1/1 with deathtouch is destroyed
why: Any damage from such a source is fatal at the next check, far short of toughness though it is.
rules: [704.5h]
editions: {from: 2014}
players:
  alice: {battlefield: [Craw Wurm]}
  bob: {battlefield: [Typhoid Rats]}
script:
  - attack: [Craw Wurm]
  - block: {Typhoid Rats: Craw Wurm}
  - advance: combat_damage
expect:
  objects: {Craw Wurm: {zone: graveyard}, Typhoid Rats: {zone: graveyard}}
  stack: []
  sba_rounds: [{deathtouch: [Craw Wurm], lethal-damage: [Typhoid Rats]}]
