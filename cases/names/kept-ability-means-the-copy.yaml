id: kept-ability-means-the-copy
title: Dimir Doppelganger's ability still works on it under another name
why: >-
  As a copy of the Bears it keeps the ability, which goes on meaning this creature.
rules: [201.5b]
examples: [201.5b/3]
editions: {from: 2026}
players:
  alice:
    battlefield: [Dimir Doppelganger, 4 Island, 2 Swamp]
    graveyard: [Grizzly Bears, Hill Giant]
  bob: {}
script:
  - activate: Dimir Doppelganger
    targets: [Grizzly Bears]
    pay: [2 Island, Swamp]
  - resolve: all
  - expect: {objects: {Dimir Doppelganger: {pt: 2/2}}}
  - activate: Dimir Doppelganger
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Dimir Doppelganger: {pt: 3/3}}
