id: lost-card-type-takes-its-subtypes-along
title: Song of the Dryads leaves Grizzly Bears a Forest and no longer a Bear
why: A creature type cannot stay on a permanent that is no longer a creature.
rules: [205.1a]
editions: {from: 2014}
players:
  alice: {battlefield: [3 Forest], hand: [Song of the Dryads]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Song of the Dryads, targets: [Grizzly Bears]}
  - resolve: top
expect:
  objects: {Grizzly Bears: {types: [Land], subtypes: [Forest]}}
