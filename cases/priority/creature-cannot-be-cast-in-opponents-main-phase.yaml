id: creature-cannot-be-cast-in-opponents-main-phase
title: A creature spell cannot be cast in the opponent's main phase
why: Bob has priority with an empty stack in a main phase, but it is not his own.
rules: [117.1a, 505.6a]
editions: {from: 2000}
start: {step: main2}
players:
  alice: {}
  bob: {battlefield: [2 Forest], hand: [Grizzly Bears]}
script:
  - cast: Grizzly Bears
    illegal: true
  - advance: main1
  - cast: Grizzly Bears
  - resolve: all
expect:
  active: bob
  objects: {Grizzly Bears: {zone: battlefield}}
