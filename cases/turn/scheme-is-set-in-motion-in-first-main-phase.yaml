id: scheme-is-set-in-motion-in-first-main-phase
title: The archenemy's top scheme is set in motion as the first main phase begins
why: Turning it up does not use the stack, so its trigger is already waiting at the first priority.
rules: [505.3, 703.4e]
editions: {from: 2014}
variant: archenemy
start: {step: upkeep}
players:
  alice: {command: [Roots of All Evil]}
  bob: {}
script:
  - advance: draw
  - expect: {stack: [], objects: {Roots of All Evil: {face_up: false}}}
  - advance: main1
  - expect: {stack: [{ability: Roots of All Evil}], objects: {Roots of All Evil: {face_up: true}}}
  - resolve: all
expect:
  players: {alice: {battlefield: 5}}
