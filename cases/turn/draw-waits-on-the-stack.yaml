id: draw-waits-on-the-stack
title: The turn's draw goes on the stack and can be responded to
why: >-
  In these editions the draw works like a triggered ability, so Shock resolves while the card is still in
  the library.
rules: [304.1]
editions: {until: 2003}
start: {step: upkeep}
players:
  alice: {library: [Grizzly Bears, Hill Giant]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - advance: draw
  - expect: {stack: [draw], priority: alice}
  - cast: Shock
    targets: [alice]
  - resolve: top
  - expect: {players: {alice: {life: 18, hand: 0}}}
  - resolve: top
expect:
  step: draw
  players: {alice: {hand: [Grizzly Bears]}}
