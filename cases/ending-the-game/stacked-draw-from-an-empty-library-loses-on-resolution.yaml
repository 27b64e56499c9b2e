id: stacked-draw-from-an-empty-library-loses-on-resolution
title: A player with no library loses only when the turn's draw resolves
why: The draw used the stack, so the player is still in the game while it waits there.
rules: [420.5g, 102.2, 304.1]
claims: [sbe.draw]
editions: {until: 2003}
start: {step: upkeep}
players:
  alice: {library: []}
  bob: {}
script:
  - advance: draw
  - expect: {result: ongoing, stack: [draw]}
  - resolve: top
expect:
  result: {winner: bob}
