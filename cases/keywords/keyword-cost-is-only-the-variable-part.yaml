id: keyword-cost-is-only-the-variable-part
title: A card that Varolz gives scavenge is exiled as well as paid for
why: >-
  The scavenge cost is the mana alone, and exiling the card remains part of the ability's cost.
rules: [702.1a]
examples: [702.1a/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: 'Varolz, the Scar-Striped', as: troll}, 2 Forest]
    graveyard: [Grizzly Bears]
  bob: {}
script:
  - activate: Grizzly Bears
    targets: [troll]
  - expect: {objects: {Grizzly Bears: {zone: exile}, Forest: {tapped: true}}}
  - resolve: all
expect:
  objects: {troll: {pt: 4/4}}
