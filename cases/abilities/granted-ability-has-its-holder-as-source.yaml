id: granted-ability-has-its-holder-as-source
title: A red Aura's granted ability can target a creature with protection from red
why: >-
  The source is the green creature whose ability is activated, and not the Aura that granted it.
rules: [113.7]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Power of Fire, attached_to: Grizzly Bears}]
  bob:
    battlefield: [Silver Knight]
script:
  - activate: Grizzly Bears
    targets: [Silver Knight]
  - resolve: all
expect:
  objects: {Silver Knight: {damage: 1}}
