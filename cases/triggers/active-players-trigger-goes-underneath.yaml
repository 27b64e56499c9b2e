id: active-players-trigger-goes-underneath
title: Of two players' simultaneous triggers, the nonactive player's resolves first
why: >-
  The active player's goes on the stack first, whoever caused the event. Bob is active here, so Alice's is
  on top.
rules: [603.3b, 405.3]
editions: {from: 2000}
start: {step: main1, active: bob}
players:
  alice: {battlefield: [{card: Soul Warden, as: alices}, Grizzly Bears, Plains], hand: [Cloudshift]}
  bob: {battlefield: [{card: Soul Warden, as: bobs}]}
script:
  - cast: Cloudshift
    targets: [Grizzly Bears]
  - resolve: top
  - expect: {stack: [{ability: alices}, {ability: bobs}]}
  - resolve: top
expect:
  players: {alice: {life: 21}}
