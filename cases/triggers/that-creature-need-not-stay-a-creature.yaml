id: that-creature-need-not-stay-a-creature
title: Sneak Attack's sacrifice finds a creature that has become a land
why: >-
  The words only point at the object. What it is by the end step does not matter.
rules: [700.7, 603.7c]
examples: [700.7/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Sneak Attack, Mountain, 3 Forest]
    hand: [Craw Wurm, Song of the Dryads]
  bob: {}
script:
  - activate: Sneak Attack
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [Craw Wurm], optional: true}]
  - cast: Song of the Dryads
    targets: [Craw Wurm]
  - resolve: all
  - advance: end
  - expect: {objects: {Craw Wurm: {is_not: [Creature]}}}
  - resolve: all
expect:
  objects: {Craw Wurm: {zone: graveyard}}
