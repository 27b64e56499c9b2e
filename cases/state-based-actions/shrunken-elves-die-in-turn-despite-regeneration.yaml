id: shrunken-elves-die-in-turn-despite-regeneration
title: Nausea kills Llanowar Elves and then Heedless One, though both have shields
why: >-
  The Elves are 0/0 at once, and Heedless One is 0/0 without them. Neither is destroyed, so neither
  regenerates.
rules: [704.3, 704.5f]
claims: [sbe.elves-shrink, faq.zero-regeneration]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Swamp], hand: [Nausea]}
  bob:
    battlefield: [Llanowar Elves, Heedless One, 2 Plains]
    hand: [{card: Death Ward, as: first}, {card: Death Ward, as: second}]
script:
  - cast: Nausea
  - cast: first
    targets: [Llanowar Elves]
  - cast: second
    targets: [Heedless One]
  - resolve: all
expect:
  objects: {Llanowar Elves: {zone: graveyard}, Heedless One: {zone: graveyard}}
  sba_rounds: [{zero-toughness: [Llanowar Elves]}, {zero-toughness: [Heedless One]}]
