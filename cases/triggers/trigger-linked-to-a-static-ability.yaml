id: trigger-linked-to-a-static-ability
title: Rowen triggers only for the card that its own static ability reveals
why: The turn's first draw is a basic land and earns another. The second is one too, but it is not revealed.
rules: [603.11, 607.2h]
examples: [603.11/1]
editions: {from: 2014}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Rowen], library: [Forest, Island, Swamp]}
  bob: {}
script:
  - advance: draw
  - expect: {stack: [{ability: Rowen}], players: {alice: {hand: [Forest]}}}
  - resolve: top
expect:
  stack: []
  players: {alice: {hand: [Forest, Island]}}
