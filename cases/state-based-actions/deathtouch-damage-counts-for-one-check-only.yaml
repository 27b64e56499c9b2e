id: deathtouch-damage-counts-for-one-check-only
title: A creature that was indestructible when deathtouch hit it survives losing that ability
why: Deathtouch matters only in the first check after the damage. Later it is an ordinary 1 damage on a 6/4.
rules: [704.5h]
editions: {from: 2014}
players:
  alice: {battlefield: [Craw Wurm, {card: Indestructibility, attached_to: Craw Wurm}]}
  bob: {battlefield: [Typhoid Rats, 2 Plains], hand: [Disenchant]}
script:
  - attack: [Craw Wurm]
  - block: {Typhoid Rats: Craw Wurm}
  - advance: main2
  - cast: Disenchant
    targets: [Indestructibility]
  - resolve: top
expect:
  objects:
    Typhoid Rats: {zone: graveyard}
    Indestructibility: {zone: graveyard}
    Craw Wurm: {zone: battlefield, damage: 1}
