id: scheme-goes-under-the-deck-after-its-trigger
title: A scheme stays face up while its trigger is on the stack, then goes under the scheme deck
why: The check waits for the ability to leave the stack. The next turn therefore brings the other scheme.
rules: [704.6e, 904.9, 904.10, 314.6, 904.4]
claims: [cr704.variants]
editions: {from: 2014}
variant: archenemy
start: {step: draw}
players:
  alice: {life: 40, command: [Roots of All Evil, Look Skyward and Despair]}
  bob: {}
script:
  - advance: main1
  - expect: {objects: {Roots of All Evil: {face_up: true}}, stack: [{ability: Roots of All Evil}]}
  - resolve: top
  - expect:
      objects: {Roots of All Evil: {zone: command, face_up: false}}
      players: {alice: {battlefield: 5}}
  - advance: upkeep
  - advance: upkeep
  - advance: main1
expect:
  active: alice
  stack: [{ability: Look Skyward and Despair}]
