id: removal-takes-every-instance
title: Losing flying removes both instances of it
why: >-
  The Elemental has flying of its own and from the Aura.
rules: [113.10b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Air Elemental, {card: Flight, attached_to: Air Elemental}, 2 Forest]
    hand: [Canopy Claws]
  bob: {}
script:
  - cast: Canopy Claws
    targets: [Air Elemental]
  - resolve: all
expect:
  objects: {Air Elemental: {lacks: [flying]}}
