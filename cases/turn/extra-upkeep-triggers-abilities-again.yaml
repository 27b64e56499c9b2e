id: extra-upkeep-triggers-abilities-again
title: Paradox Haze adds a second upkeep before the draw step
why: The added step comes straight after the first and sets off upkeep abilities again.
rules: [500.9]
editions: {from: 2014}
start: {step: end}
players:
  alice: {battlefield: [{card: Paradox Haze, attached_to: bob}]}
  bob: {battlefield: [Serendib Efreet]}
script:
  - advance: upkeep
  - resolve: all
  - expect: {players: {bob: {life: 19}}}
  - pass: bob
  - pass: alice
  - expect: {step: upkeep, active: bob, stack: [{ability: Serendib Efreet}], players: {bob: {hand: 0}}}
  - advance: main1
expect:
  active: bob
  players: {bob: {life: 18, hand: 1}}
