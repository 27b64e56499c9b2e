id: deathtouch-needs-damage-to-be-dealt
title: A creature survives deathtouch when the damage is prevented
why: Deathtouch acts through damage that is dealt, and a prevented point was not.
rules: [702.2b, 615.6]
editions: {from: 2014}
players:
  alice:
    battlefield: [Craw Wurm, Plains]
    hand: [Mending Hands]
  bob: {battlefield: [Typhoid Rats]}
script:
  - attack: [Craw Wurm]
  - block: {Typhoid Rats: Craw Wurm}
  - cast: Mending Hands
    targets: [Craw Wurm]
  - resolve: all
  - advance: end_combat
expect:
  objects: {Craw Wurm: {zone: battlefield, damage: 0}, Typhoid Rats: {zone: graveyard}}
