id: once-each-turn-survives-a-change-of-control
title: Stealing a creature does not renew its once-per-turn ability
why: >-
  The limit stays with the permanent. Bob can pump the Rootwalla he had all along, but not the one Alice
  already pumped.
rules: [602.5b]
editions: {from: 2003}
players:
  alice: {battlefield: [{card: Rootwalla, as: used}, 2 Forest]}
  bob: {battlefield: [{card: Rootwalla, as: fresh}, 4 Island, 2 Forest], hand: [Ray of Command]}
script:
  - activate: used
  - resolve: all
  - cast: Ray of Command
    targets: [used]
    pay: [Island, Island, Island, Island]
  - resolve: all
  - activate: used
    by: bob
    illegal: true
  - activate: fresh
  - resolve: all
expect:
  objects: {used: {controller: bob, pt: 4/4}, fresh: {pt: 4/4}}
