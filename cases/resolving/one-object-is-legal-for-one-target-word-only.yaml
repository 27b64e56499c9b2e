id: one-object-is-legal-for-one-target-word-only
title: Plague Spores destroys a land creature that has turned black
why: >-
  It is no longer a legal nonblack creature, but is still the legal land, and that part of the spell
  destroys it.
rules: [608.2b]
examples: [608.2b/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [5 Swamp, Mountain]
    hand: [Plague Spores]
  bob:
    battlefield: [Dryad Arbor, {card: Swamp, as: bobs}]
    hand: [Deathlace]
script:
  - cast: Plague Spores
    targets: [[Dryad Arbor], [Dryad Arbor]]
  - cast: Deathlace
    targets: [Dryad Arbor]
    pay: [bobs]
  - resolve: all
expect:
  objects: {Dryad Arbor: {zone: graveyard}}
