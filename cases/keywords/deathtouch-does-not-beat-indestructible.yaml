id: deathtouch-does-not-beat-indestructible
title: Darksteel Myr survives damage from Typhoid Rats
why: Deathtouch destroys, and this creature cannot be destroyed.
rules: [702.12b]
editions: {from: 2014}
players:
  alice: {battlefield: [Typhoid Rats]}
  bob: {battlefield: [Darksteel Myr]}
script:
  - attack: [Typhoid Rats]
  - block: {Darksteel Myr: Typhoid Rats}
  - advance: end_combat
expect:
  objects: {Darksteel Myr: {zone: battlefield, damage: 1}}
