id: echo-is-owed-only-in-the-first-upkeep
title: Echo is paid in the first upkeep and not again
why: The Jaguar's echo costs its mana cost, which the Forest pays. Two turns on nothing triggers.
rules: [702.30a, 702.30b]
editions: {from: 2026}
players:
  alice: {battlefield: [Forest], hand: [Pouncing Jaguar]}
  bob: {}
script:
  - cast: Pouncing Jaguar
  - resolve: all
  - {advance: draw, turn: 2, choices: [{may: true}]}
  - expect: {objects: {Pouncing Jaguar: {zone: battlefield}, Forest: {tapped: true}}}
  - {advance: upkeep, turn: 4}
expect:
  stack: []
