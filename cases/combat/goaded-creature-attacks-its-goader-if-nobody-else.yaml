id: goaded-creature-attacks-its-goader-if-nobody-else
title: With no other player to attack, a goaded creature must attack the one who goaded it
why: One of the two requirements can still be obeyed. The creature that was not goaded may stay home.
rules: [701.15b, 508.1d]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: "Firkraag, Cunning Instigator", as: firkraag}]}
  bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - attack: [firkraag]
    choices: [{targets: [Grizzly Bears]}]
  - advance: upkeep
  - attack: [Grizzly Bears]
    refuse: [[], [Hill Giant]]
expect:
  objects: {Grizzly Bears: {attacking: true}}
  players: {bob: {life: 17}}
