id: band-fights-on-after-the-blocked-member-dies
title: The rest of a band fights the blocker after the member that it was declared against has died
why: The Bears have been blocking the Giant in its own right since the block was made.
rules: [702.22h]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant, Mountain], hand: [Shock]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Benalish Hero, Hill Giant]
    choices: [{bands: [[Benalish Hero, Hill Giant]]}]
  - block: {Grizzly Bears: Benalish Hero}
  - {cast: Shock, targets: [Benalish Hero]}
  - resolve: all
  - advance: end_combat
expect:
  objects: {Benalish Hero: {zone: graveyard}, Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}
  players: {bob: {life: 20}}
