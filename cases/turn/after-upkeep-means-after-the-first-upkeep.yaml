id: after-upkeep-means-after-the-first-upkeep
title: Reset can be cast during an opponent's second upkeep, but not the first
why: Once one upkeep step has ended, it is after that player's upkeep for the rest of the turn.
rules: [503.2]
editions: {from: 2014}
start: {step: end}
players:
  alice: {battlefield: [{card: Paradox Haze, attached_to: bob}, 2 Island], hand: [Reset]}
  bob: {}
script:
  - advance: upkeep
  - resolve: all
  - cast: Reset
    illegal: true
  - pass: alice
  - cast: Reset
  - resolve: all
expect:
  step: upkeep
  active: bob
  objects: {Reset: {zone: graveyard}, Island: {tapped: false}}
