id: granted-ability-knows-which-object-gave-it
title: An ability from Archery Training counts the counters on that Training alone
why: >-
  The name in the granted ability means the one Aura that grants it, and not another of that name.
rules: [201.5a]
examples: [201.5a/1]
editions: {from: 2026}
start: {active: bob}
players:
  alice:
    battlefield:
      - Grizzly Bears
      - Gray Ogre
      - {card: Archery Training, attached_to: Grizzly Bears, counters: {arrow: 1}}
      - {card: Archery Training, attached_to: Gray Ogre, counters: {arrow: 2}}
  bob:
    battlefield: [Craw Wurm]
script:
  - attack: [Craw Wurm]
  - activate: Grizzly Bears
    targets: [Craw Wurm]
  - resolve: all
expect:
  objects: {Craw Wurm: {damage: 1}}
