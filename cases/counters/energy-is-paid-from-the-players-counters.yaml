id: energy-is-paid-from-the-players-counters
title: Paying energy removes that many of the player's counters, and needs them all
why: Of three energy counters, two pay for the ability once. The one that is left cannot pay for it again.
rules: [107.14, 118.3]
editions: {from: 2019}
players:
  alice: {counters: {energy: 3}, battlefield: [Longtusk Cub]}
  bob: {}
script:
  - activate: Longtusk Cub
  - resolve: top
  - {activate: Longtusk Cub, illegal: true}
expect:
  objects: {Longtusk Cub: {has_counters: {+1/+1: 1}}}
  players: {alice: {counters: {energy: 1}}}
