id: nonactive-player-orders-own-triggers
title: The nonactive player orders their own triggers, all above the active player's
why: Each player arranges only their own group, and the groups do not mix.
rules: [603.3b]
editions: {from: 2000}
players:
  alice: {battlefield: [Soul Warden], hand: [Ornithopter]}
  bob: {battlefield: [Essence Warden, Aether Flash]}
script:
  - cast: Ornithopter
  - resolve: top
    choices: [{order: [Aether Flash, Essence Warden], by: bob}]
expect:
  stack: [{ability: Aether Flash}, {ability: Essence Warden}, {ability: Soul Warden}]
