id: draw-happens-before-priority
title: The turn's card is already in hand at the first priority of the draw step
why: The draw does not use the stack, so nobody can respond to it.
rules: [504.1, 504.2, 117.2c, 405.6e, 703.4d, 703.1]
editions: {from: 2014}
start: {step: upkeep}
players:
  alice: {library: [Grizzly Bears, Hill Giant]}
  bob: {}
script:
  - advance: draw
expect:
  stack: []
  priority: alice
  players: {alice: {hand: [Grizzly Bears]}, bob: {hand: 0}}
