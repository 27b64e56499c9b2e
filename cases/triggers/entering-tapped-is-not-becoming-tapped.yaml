id: entering-tapped-is-not-becoming-tapped
title: City of Brass does not trigger when Kismet makes it enter tapped
why: It was never untapped on the battlefield, and entering that way does not involve the stack.
rules: [603.2e, 603.6d]
examples: [603.2e/1]
editions: {from: 2000}
players:
  alice: {hand: [City of Brass]}
  bob: {battlefield: [Kismet]}
script:
  - play: City of Brass
expect:
  stack: []
  objects: {City of Brass: {zone: battlefield, tapped: true}}
