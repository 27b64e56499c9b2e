id: losing-all-creature-types-leaves-the-other-types
title: Nameless Inversion takes a big Dryad Arbor's creature type and leaves it a Forest land creature
why: Only creature types are lost. Card types and land types stay.
rules: [613.1d, 205.1a]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Swamp], hand: [Nameless Inversion]}
  bob: {battlefield: [{card: Dryad Arbor, counters: {+1/+1: 3}}]}
script:
  - {cast: Nameless Inversion, targets: [Dryad Arbor]}
  - resolve: top
expect:
  objects: {Dryad Arbor: {pt: 7/1, types: [Land, Creature], subtypes: [Forest]}}
