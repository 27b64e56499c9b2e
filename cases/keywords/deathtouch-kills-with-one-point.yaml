id: deathtouch-kills-with-one-point
title: Typhoid Rats destroys the Craw Wurm that it blocks
why: Any damage from a source with deathtouch is fatal at the next check, with no trigger to respond to.
rules: [702.2b]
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
