id: commander-ninjutsu-works-from-the-command-zone
title: Commander ninjutsu puts the card in from the command zone
why: The Bears are unblocked and return to hand, and the commander attacks in their place.
rules: [702.49d]
editions: {from: 2026}
variant: commander
cards:
  - {name: Night Captain, cost: "{4}{B}", type: Legendary Creature - Ninja, pt: 3/3, text: "Commander ninjutsu {B}"}
players:
  alice: {battlefield: [Grizzly Bears, Swamp], command: [{card: Night Captain, commander: true}]}
  bob: {}
script:
  - attack: [Grizzly Bears]
  - block: {}
  - {activate: Night Captain, choices: [{pick: [Grizzly Bears], optional: true}]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}, Night Captain: {zone: battlefield, attacking: true}}
