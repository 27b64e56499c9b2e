id: one-poison-counter-makes-a-player-poisoned
title: Viridian Betrayers has infect only against an opponent with a poison counter
why: One counter is enough to be poisoned, and a player with none is not.
rules: [122.1f]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Viridian Betrayers, as: hers}]}
  bob: {poison: 1, battlefield: [{card: Viridian Betrayers, as: his}]}
expect:
  objects: {hers: {has: [infect]}, his: {lacks: [infect]}}
