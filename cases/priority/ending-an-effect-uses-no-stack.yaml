id: ending-an-effect-uses-no-stack
title: Paying to end a Licid's effect takes effect at once
why: >-
  It is a special action, so nothing goes on the stack and the player keeps priority.
rules: [116.2c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Dominating Licid, 4 Island]
  bob:
    battlefield: [Hill Giant]
script:
  - activate: Dominating Licid
    targets: [Hill Giant]
  - resolve: all
  - expect: {objects: {Hill Giant: {controller: alice}}}
  - special: end effect
    card: Dominating Licid
expect:
  stack: []
  priority: alice
  objects: {Hill Giant: {controller: bob}, Dominating Licid: {is: [Creature]}}
