id: draw-is-stacked-above-draw-step-triggers
title: The turn's draw goes on the stack above the opponent's Howling Mine trigger
why: In this edition nobody controls the draw, and it is put on after every player's triggers.
rules: [304.1]
editions: {from: 2003, until: 2003}
start: {step: upkeep}
players:
  alice: {}
  bob: {battlefield: [Howling Mine]}
script:
  - advance: draw
  - expect: {stack: [draw, {ability: Howling Mine}], players: {alice: {hand: 0}}}
  - resolve: top
expect:
  stack: [{ability: Howling Mine}]
  players: {alice: {hand: 1}}
