id: own-static-ability-precedes-the-effect-that-brings-it
title: Ghostflame Sliver returned by Rise from the Grave is black
why: >-
  The Sliver's own effect and the spell's begin together, and its own counts as older. It is made colorless
  first and black is added afterwards.
rules: [613.7n]
editions: {from: 2026}
players:
  alice:
    battlefield: [5 Swamp]
    hand: [Rise from the Grave]
    graveyard: [Ghostflame Sliver]
  bob: {}
script:
  - cast: Rise from the Grave
    targets: [Ghostflame Sliver]
  - resolve: all
expect:
  objects: {Ghostflame Sliver: {zone: battlefield, colors: [black], subtypes: [Sliver, Zombie]}}
