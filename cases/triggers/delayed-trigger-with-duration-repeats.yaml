id: delayed-trigger-with-duration-repeats
title: Glimpse of Nature triggers for every creature spell this turn, and not afterwards
why: A delayed trigger with a stated duration keeps working until that runs out.
rules: [603.7b]
editions: {from: 2000}
players:
  alice: {battlefield: [Forest], hand: [Glimpse of Nature, 2 Ornithopter, Llanowar Elves]}
  bob: {}
script:
  - cast: Glimpse of Nature
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {players: {alice: {hand: 3}}}
  - advance: main1
  - advance: main1
  - cast: Llanowar Elves
expect:
  stack: [Llanowar Elves]
