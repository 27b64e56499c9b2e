id: one-event-triggers-once-per-occurrence
title: Two tokens made at once trigger Soul Warden twice
why: One event can hold several occurrences of what an ability looks for.
rules: [603.2c]
examples: [603.2c/1]
editions: {from: 2000}
players:
  alice: {battlefield: [Soul Warden, 2 Plains], hand: [Raise the Alarm]}
  bob: {}
script:
  - cast: Raise the Alarm
  - resolve: top
  - expect: {stack: [{ability: Soul Warden}, {ability: Soul Warden}]}
  - resolve: all
expect:
  players: {alice: {life: 22}}
