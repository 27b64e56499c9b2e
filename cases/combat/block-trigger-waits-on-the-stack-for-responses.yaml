id: block-trigger-waits-on-the-stack-for-responses
title: Shock in response to a block trigger kills the blocker before it grows
why: >-
  The trigger goes on the stack once blockers are declared, and then the active player gets priority. Royal
  Trooper is still 2/2 at that point.
rules: [509.1i, 509.2, 509.2a]
claims: [combat.block-triggers]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Mountain], hand: [Shock]}
  bob: {battlefield: [Royal Trooper]}
script:
  - attack: [Hill Giant]
  - block: {Royal Trooper: Hill Giant}
  - expect: {step: declare_blockers, priority: alice, stack: [{ability: Royal Trooper}]}
  - {cast: Shock, targets: [Royal Trooper]}
  - resolve: all
expect:
  objects: {Royal Trooper: {zone: graveyard}}
