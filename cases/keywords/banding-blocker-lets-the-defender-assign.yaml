id: banding-blocker-lets-the-defender-assign
title: The defending player assigns an attacker's damage when one of its blockers has banding
why: Bob puts all of it on the Hero and so saves the Bears.
rules: [702.22j]
editions: {from: 2003}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Benalish Hero, Grizzly Bears]}
script:
  - attack: [Hill Giant]
  - block: {Benalish Hero: Hill Giant, Grizzly Bears: Hill Giant}
  - advance: end_combat
    choices: [{assign: {Benalish Hero: 3}, source: Hill Giant, by: bob}]
expect:
  objects: {Benalish Hero: {zone: graveyard}, Grizzly Bears: {damage: 0}, Hill Giant: {zone: graveyard}}
  players: {bob: {life: 20}}
