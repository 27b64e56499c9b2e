id: ninjutsu-attacks-what-the-returned-creature-did
title: A Ninja attacks the planeswalker that the returned creature attacked
why: The Bears attacked Jace, so the Ninja's damage goes to Jace and not to Bob.
rules: [702.49c]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 4 Swamp], hand: [Ninja of the New Moon]}
  bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Grizzly Bears: Jace Beleren}
  - block: {}
  - {activate: Ninja of the New Moon, choices: [{pick: [Grizzly Bears], optional: true}]}
  - resolve: all
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: hand}, Jace Beleren: {zone: graveyard}}
  players: {bob: {life: 20}}
