id: putting-a-land-is-not-playing-it
title: A land that a spell puts onto the battlefield is not played
why: >-
  Alice still has her land play after Rampant Growth. Playing the Swamp takes no stack, and uses it up.
rules: [701.18a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Forest], hand: [Rampant Growth, Swamp, Mountain], library: [Island]}
  bob: {}
script:
  - cast: Rampant Growth
  - resolve: all
    choices: [{pick: [Island]}]
  - play: Swamp
  - {play: Mountain, illegal: true}
expect:
  objects: {Island: {zone: battlefield}, Swamp: {zone: battlefield}}
  stack: 0
