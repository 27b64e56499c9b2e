id: delayed-trigger-made-in-end-step-waits-a-turn
title: A creature exiled by Liberate in the end step returns in the next turn's end step
why: This end step has already begun, so the delayed trigger neither fires now nor gets lost.
rules: [513.2, 603.7a]
editions: {from: 2000}
start: {step: end}
players:
  alice: {battlefield: [Grizzly Bears, 2 Plains], hand: [Liberate]}
  bob: {}
script:
  - cast: Liberate
    targets: [Grizzly Bears]
  - resolve: top
  - expect: {stack: [], objects: {Grizzly Bears: {zone: exile}}}
  - advance: end
  - expect: {active: bob, stack: [{ability: Liberate}], objects: {Grizzly Bears: {zone: exile}}}
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: battlefield, controller: alice}}
