id: cycling-trigger-does-not-make-the-spell-targeted
title: A sorcery whose cycling trigger has a target is cast without one
why: >-
  Only the spell ability decides whether a spell targets. With no creature anywhere it can still be cast.
rules: [115.1a]
examples: [115.1a/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Swamp]
    hand: [Dirge of Dread]
  bob: {}
script:
  - cast: Dirge of Dread
  - expect: {stack: [Dirge of Dread]}
  - resolve: top
expect:
  objects: {Dirge of Dread: {zone: graveyard}}
