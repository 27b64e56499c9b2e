id: unless-payment-is-decided-on-resolution
title: A trigger with a way out goes on the stack, and the payment is offered when it resolves
why: Alice can pay but declines, so the Zombie is sacrificed then and not before.
rules: [603.5]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Whipstitched Zombie, Swamp]}
  bob: {}
script:
  - advance: upkeep
  - expect: {stack: [{ability: Whipstitched Zombie}], objects: {Whipstitched Zombie: {zone: battlefield}}}
  - resolve: top
    choices: [{may: false, by: alice}]
expect:
  objects: {Whipstitched Zombie: {zone: graveyard}, Swamp: {tapped: false}}
