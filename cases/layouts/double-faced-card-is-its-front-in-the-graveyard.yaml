id: double-faced-card-is-its-front-in-the-graveyard
title: A transformed permanent that dies is its front face again
why: The Antagonizer is a 4/2 flyer, and the card in the graveyard is the Gargoyle.
rules: [712.8a, 712.8d, 712.2]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Plains, Thraben Gargoyle]}
  bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - expect: {objects: {Thraben Gargoyle: {pt: 2/2, lacks: [flying]}}}
  - activate: Thraben Gargoyle
  - resolve: all
  - expect: {objects: {Thraben Gargoyle: {pt: 4/2, has: [flying], lacks: [defender]}}}
  - {cast: Murder, targets: [Thraben Gargoyle]}
  - resolve: all
expect:
  objects: {Thraben Gargoyle: {zone: graveyard, current_name: Thraben Gargoyle}}
