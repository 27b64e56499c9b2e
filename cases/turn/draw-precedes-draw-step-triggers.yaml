id: draw-precedes-draw-step-triggers
title: The turn's card is drawn before Howling Mine's trigger goes on the stack
why: The draw is a turn-based action and comes first. The extra card has to wait for the trigger.
rules: [504.1, 603.2b, 703.3]
editions: {from: 2014}
start: {step: upkeep}
players:
  alice: {library: [Grizzly Bears, Hill Giant, Gray Ogre]}
  bob: {battlefield: [Howling Mine]}
script:
  - advance: draw
  - expect: {stack: [{ability: Howling Mine}], players: {alice: {hand: [Grizzly Bears]}}}
  - resolve: top
expect:
  players: {alice: {hand: [Grizzly Bears, Hill Giant]}}
