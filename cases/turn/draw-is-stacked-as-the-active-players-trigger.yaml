id: draw-is-stacked-as-the-active-players-trigger
title: The turn's draw goes on the stack below the opponent's Howling Mine trigger
why: This edition treats the draw as one of the active player's own triggers, and those go on first.
rules: [304.1, 410.3]
editions: {from: 2000, until: 2000}
start: {step: upkeep}
players:
  alice: {}
  bob: {battlefield: [Howling Mine]}
script:
  - advance: draw
  - expect: {stack: [{ability: Howling Mine}, draw], players: {alice: {hand: 0}}}
  - resolve: top
expect:
  stack: [draw]
  players: {alice: {hand: 1}}
