id: pestilence-twice-in-response-beats-giant-growth
title: Two Pestilence activations in response to Giant Growth kill the attacker
why: >-
  They resolve first and the Jaguar dies as a 2/2. Giant Growth has lost its target, and the first
  activation still resolves.
rules: [405.5, 608.2b]
claims: [combat.pestilence-answered]
editions: {from: 2000}
players:
  alice: {battlefield: [Pouncing Jaguar, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Pestilence, 3 Swamp]}
script:
  - attack: [Pouncing Jaguar]
  - activate: Pestilence
  - {cast: Giant Growth, targets: [Pouncing Jaguar]}
  - activate: Pestilence
  - activate: Pestilence
  - resolve: top
  - resolve: top
  - expect:
      stack: [Giant Growth, {ability: Pestilence}]
      objects: {Pouncing Jaguar: {zone: graveyard}}
      players: {alice: {life: 18}, bob: {life: 18}}
  - resolve: all
expect:
  objects: {Giant Growth: {zone: graveyard}}
  players: {alice: {life: 17}, bob: {life: 17}}
