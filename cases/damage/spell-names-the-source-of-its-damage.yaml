id: spell-names-the-source-of-its-damage
title: With Rabid Bite the creature deals the damage, so its deathtouch counts
why: The source is whatever the effect says deals the damage, and need not be the spell.
rules: [120.2b, 120.7]
editions: {from: 2014}
players:
  alice:
    battlefield: [Typhoid Rats, 2 Forest]
    hand: [Rabid Bite]
  bob: {battlefield: [Craw Wurm]}
script:
  - cast: Rabid Bite
    targets: [Typhoid Rats, Craw Wurm]
  - resolve: all
expect:
  objects: {Craw Wurm: {zone: graveyard}, Typhoid Rats: {damage: 0}}
