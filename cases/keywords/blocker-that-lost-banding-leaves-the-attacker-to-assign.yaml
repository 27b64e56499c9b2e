id: blocker-that-lost-banding-leaves-the-attacker-to-assign
title: The attacking player assigns as usual when the blocker has lost banding before damage
why: What counts is whether a blocker has the ability when damage is assigned.
rules: [702.22j]
editions: {from: 2003}
players:
  alice: {battlefield: [Hill Giant, 2 Plains], hand: [Humble]}
  bob: {battlefield: [Benalish Hero, Grizzly Bears]}
script:
  - attack: [Hill Giant]
  - block: {Benalish Hero: Hill Giant, Grizzly Bears: Hill Giant}
  - {cast: Humble, targets: [Benalish Hero]}
  - resolve: all
  - advance: end_combat
    choices: [{assign: {Benalish Hero: 1, Grizzly Bears: 2}, source: Hill Giant, by: alice}]
expect:
  objects: {Benalish Hero: {zone: graveyard}, Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}
  players: {bob: {life: 20}}
