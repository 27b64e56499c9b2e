id: deathtouch-is-checked-only-once
title: A creature that survived deathtouch does not die when it stops being indestructible
why: >-
  Deathtouch counts only at the first check after the damage. From then on it is one ordinary point against
  a toughness of 4.
rules: [702.2b]
editions: {from: 2014}
players:
  alice:
    battlefield: [Typhoid Rats, 2 Plains]
    hand: [Humble]
  bob: {battlefield: [{card: Darksteel Myr, counters: {+1/+1: 3}}]}
script:
  - attack: [Typhoid Rats]
  - block: {Darksteel Myr: Typhoid Rats}
  - advance: end_combat
  - cast: Humble
    targets: [Darksteel Myr]
  - resolve: all
expect:
  objects:
    Darksteel Myr: {zone: battlefield, pt: 3/4, damage: 1, lacks: [indestructible]}
    Typhoid Rats: {zone: graveyard}
