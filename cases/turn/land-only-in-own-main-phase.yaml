id: land-only-in-own-main-phase
title: A land cannot be played in the opponent's main phase or in one's own upkeep
why: Priority and an empty stack are not enough. It must be a main phase of that player's turn.
rules: [505.6b]
editions: {from: 2000}
start: {step: main2}
players:
  alice: {}
  bob: {hand: [Forest]}
script:
  - play: Forest
    illegal: true
  - advance: upkeep
  - play: Forest
    illegal: true
  - advance: main2
  - play: Forest
expect:
  active: bob
  objects: {Forest: {zone: battlefield}}
