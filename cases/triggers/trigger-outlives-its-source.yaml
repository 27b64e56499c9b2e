id: trigger-outlives-its-source
title: A trigger resolves after its source has been destroyed
why: Once on the stack the ability no longer needs the permanent it came from.
rules: [603.3, 113.7a]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Plains], hand: [Venerable Monk]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Venerable Monk
  - resolve: top
  - cast: Shock
    targets: [Venerable Monk]
  - resolve: top
  - expect: {stack: [{ability: Venerable Monk}], objects: {Venerable Monk: {zone: graveyard}}}
  - resolve: top
expect:
  players: {alice: {life: 22}}
