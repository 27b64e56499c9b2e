id: copied-exile-links-both-cards
title: Oblivion Ring returns both cards when its trigger was copied
why: >-
  The linked ability speaks of one exiled card, and acts on each of them.
rules: [607.3]
editions: {from: 2026}
players:
  alice:
    battlefield: [Strionic Resonator, 7 Plains]
    hand: [Oblivion Ring, Disenchant]
  bob:
    battlefield: [Grizzly Bears, Hill Giant]
script:
  - cast: Oblivion Ring
  - resolve: top
    choices: [{targets: [Grizzly Bears]}]
  - activate: Strionic Resonator
    targets: [{ability: Oblivion Ring}]
  - resolve: top
    choices: [{may: true, optional: true}, {targets: [Hill Giant]}]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {zone: exile}, Hill Giant: {zone: exile}}}
  - cast: Disenchant
    targets: [Oblivion Ring]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}}
