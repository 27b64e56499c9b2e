id: creature-destroyed-with-its-equipment-was-equipped
title: Koll returns a creature that was destroyed together with its Equipment
why: The trigger looks back to the moment before they all left, when the creature was still equipped.
rules: [603.10a, 608.2h]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Bonesplitter, attached_to: Grizzly Bears}, Grizzly Bears, "Koll, the Forgemaster"]
  bob: {battlefield: ["Nevinyrral's Disk", Plains]}
script:
  - activate: Nevinyrral's Disk
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}}
  players: {alice: {graveyard: [Bonesplitter, "Koll, the Forgemaster"]}, bob: {battlefield: [Plains]}}
