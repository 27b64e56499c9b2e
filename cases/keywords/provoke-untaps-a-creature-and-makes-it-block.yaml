id: provoke-untaps-a-creature-and-makes-it-block
title: A provoked creature untaps and has to block
why: The tapped Bears are untapped by the trigger, and Bob cannot then decline to block with them.
rules: [702.39a]
editions: {from: 2026}
players:
  alice: {battlefield: [Goblin Grappler]}
  bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - {attack: [Goblin Grappler], choices: [{targets: [Grizzly Bears], optional: true}]}
  - {resolve: all, choices: [{may: true}]}
  - {block: {Grizzly Bears: Goblin Grappler}, refuse: [{}]}
  - advance: end_combat
expect:
  objects: {Goblin Grappler: {zone: graveyard}, Grizzly Bears: {tapped: false, damage: 1}}
