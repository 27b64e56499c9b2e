id: copy-for-each-legal-target
title: A spell is copied once for each other creature that it could target
why: The Bears get a copy of Giant Growth. The creature with shroud gets none.
rules: [707.10d]
editions: {from: 2026}
players:
  alice:
    battlefield: [Forest, {card: 'Zada, Hedron Grinder', as: zada}, Grizzly Bears, Elvish Lookout]
    hand: [Giant Growth]
  bob: {}
script:
  - {cast: Giant Growth, targets: [zada]}
  - resolve: top
  - expect: {stack: 2}
  - resolve: all
expect:
  objects: {zada: {pt: 6/6}, Grizzly Bears: {pt: 5/5}, Elvish Lookout: {pt: 1/1}}
