id: blocking-planeswalker-stays-attacked-when-no-longer-a-creature
title: An attacked planeswalker that blocks and then stops being a creature is still being attacked
why: >-
  It loses only its part as a blocker. The creature that it blocked stays blocked, and the one attacking it
  takes 2 loyalty.
rules: [506.4d]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, Hill Giant, Liquimetal Coating, March of the Machines, 2 Plains]
    hand: [Disenchant]
  bob: {battlefield: [Jace Beleren]}
script:
  - {activate: Liquimetal Coating, targets: [Jace Beleren]}
  - attack: {Grizzly Bears: Jace Beleren, Hill Giant: bob}
  - block: {Jace Beleren: Hill Giant}
  - {cast: Disenchant, targets: [March of the Machines]}
  - advance: end_combat
expect:
  objects:
    Jace Beleren: {blocking: false, counters: {loyalty: 1}}
    Hill Giant: {damage: 0}
    March of the Machines: {zone: graveyard}
  players: {bob: {life: 20}}
