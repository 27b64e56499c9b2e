id: trigger-cannot-aim-at-shroud
title: A triggered ability cannot aim at a creature with shroud
why: >-
  The Kavu's target is chosen as the trigger goes on the stack, and must be legal.
rules: [115.1d]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Mountain]
    hand: [Flametongue Kavu]
  bob:
    battlefield: [Elvish Lookout, Hill Giant]
script:
  - cast: Flametongue Kavu
  - resolve: all
    choices: [{targets: [Hill Giant], refuse: [[Elvish Lookout]]}]
expect:
  objects: {Hill Giant: {zone: graveyard}}
