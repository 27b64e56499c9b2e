id: band-that-lost-banding-leaves-the-blocker-to-assign
title: The defending player assigns a blocker's damage when no member of the band has banding any more
why: The band lasts, but the right to assign comes from the ability and goes with it.
rules: [702.22k, 702.22e]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Grizzly Bears]}
  bob: {battlefield: [Hill Giant, 2 Plains], hand: [Humble]}
script:
  - attack: [Benalish Hero, Grizzly Bears]
    choices: [{bands: [[Benalish Hero, Grizzly Bears]]}]
  - {cast: Humble, targets: [Benalish Hero]}
  - resolve: all
  - block: {Hill Giant: Benalish Hero}
  - advance: end_combat
    choices: [{assign: {Benalish Hero: 1, Grizzly Bears: 2}, source: Hill Giant, by: bob}]
expect:
  objects: {Benalish Hero: {zone: graveyard}, Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}
  players: {bob: {life: 20}}
