id: equipment-bonus-moves-without-targeting
title: An Equipment's bonus stays on a creature that gains shroud, and leaves when the Equipment moves
why: >-
  The static ability does not target, and applies to whatever is equipped now.
rules: [604.4]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - {card: Bonesplitter, attached_to: Grizzly Bears}
      - Lightning Greaves
      - Plains
  bob: {}
script:
  - activate: Lightning Greaves
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {pt: 4/2, has: [shroud]}}}
  - activate: Bonesplitter
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 2/2}, Hill Giant: {pt: 5/3}}
