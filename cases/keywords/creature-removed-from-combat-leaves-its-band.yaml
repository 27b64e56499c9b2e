id: creature-removed-from-combat-leaves-its-band
title: A creature removed from combat does not become blocked with its former band
why: >-
  It is no longer a member, so its trigger on becoming blocked stays quiet and it can be assigned no damage.
rules: [702.22f]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Deeproot Warrior]}
  bob: {battlefield: [Grizzly Bears, Labyrinth of Skophos, 4 Plains]}
script:
  - attack: [Benalish Hero, Deeproot Warrior]
    choices: [{bands: [[Benalish Hero, Deeproot Warrior]]}]
  - {activate: Labyrinth of Skophos, ability: 2, targets: [Deeproot Warrior]}
  - resolve: all
  - block: {Grizzly Bears: Benalish Hero}
  - advance: end_combat
    choices: [{assign: {Benalish Hero: 2}, source: Grizzly Bears, refuse: [{Deeproot Warrior: 2}], optional: true}]
expect:
  objects:
    Benalish Hero: {zone: graveyard}
    Deeproot Warrior: {pt: 2/2, damage: 0}
    Grizzly Bears: {damage: 1}
  players: {bob: {life: 20}}
