id: exiled-with-is-linked
title: Each Oblivion Ring returns only the card that it exiled
why: >-
  The Giant belongs to the other Ring, and stays.
rules: [406.6, 607.2a]
editions: {from: 2026}
players:
  alice:
    battlefield: [8 Plains]
    hand: [{card: Oblivion Ring, as: first}, {card: Oblivion Ring, as: second}, Disenchant]
  bob:
    battlefield: [Grizzly Bears, Hill Giant]
script:
  - cast: first
  - resolve: all
    choices: [{targets: [Grizzly Bears]}]
  - cast: second
  - resolve: all
    choices: [{targets: [Hill Giant]}]
  - cast: Disenchant
    targets: [first]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: exile}}
