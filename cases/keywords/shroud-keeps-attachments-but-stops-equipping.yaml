id: shroud-keeps-attachments-but-stops-equipping
title: A creature with shroud keeps its Aura and cannot be equipped further
why: An Aura that is already attached targets nothing, but the equip ability does.
rules: [702.18a]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - Grizzly Bears
      - {card: Holy Strength, attached_to: Grizzly Bears}
      - Lightning Greaves
      - Bonesplitter
      - Plains
  bob: {}
script:
  - activate: Lightning Greaves
    targets: [Grizzly Bears]
  - resolve: all
  - activate: Bonesplitter
    targets: [Grizzly Bears]
    illegal: true
expect:
  objects:
    Grizzly Bears: {pt: 3/4, has: [shroud]}
    Holy Strength: {attached_to: Grizzly Bears}
    Bonesplitter: {attached_to: null}
