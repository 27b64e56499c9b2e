id: dashed-creature-gets-its-delayed-trigger
title: A creature cast with dash returns to hand through a trigger in the end step
why: The delayed trigger is set up as the spell becomes a permanent, with nothing extra on the stack then.
rules: [608.3g]
editions: {from: 2019}
players:
  alice: {battlefield: [2 Mountain], hand: [Mardu Scout]}
  bob: {}
script:
  - cast: Mardu Scout
    costs: [dash]
  - resolve: top
  - expect: {stack: [], objects: {Mardu Scout: {zone: battlefield, has: [haste]}}}
  - advance: end
  - expect: {stack: [{ability: Mardu Scout}]}
  - resolve: top
expect:
  objects: {Mardu Scout: {zone: hand}}
