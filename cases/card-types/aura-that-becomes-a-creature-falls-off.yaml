id: aura-that-becomes-a-creature-falls-off
title: An Aura that becomes a creature comes off and goes to the graveyard
why: >-
  A creature cannot enchant anything, and an Aura that enchants nothing cannot stay.
rules: [303.4d]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - Grizzly Bears
      - {card: Holy Strength, attached_to: Grizzly Bears}
      - Liquimetal Coating
      - March of the Machines
  bob: {}
script:
  - activate: Liquimetal Coating
    targets: [Holy Strength]
  - resolve: all
expect:
  objects: {Holy Strength: {zone: graveyard}, Grizzly Bears: {pt: 2/2}}
