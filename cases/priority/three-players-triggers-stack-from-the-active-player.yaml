id: three-players-triggers-stack-from-the-active-player
title: Three players' triggers go on the stack in turn order, starting with the active player
why: On Bob's turn the order is Bob, Carol, Alice, so Alice's resolves first.
rules: [405.3, 603.3b]
editions: {from: 2014}
start: {step: main1, active: bob}
players:
  alice: {battlefield: [{card: Soul Warden, as: alices}]}
  bob: {battlefield: [{card: Soul Warden, as: bobs}], hand: [Ornithopter]}
  carol: {battlefield: [{card: Soul Warden, as: carols}]}
script:
  - cast: Ornithopter
  - resolve: top
  - expect: {stack: [{ability: alices}, {ability: carols}, {ability: bobs}], priority: bob}
  - resolve: top
expect:
  players: {alice: {life: 21}}
