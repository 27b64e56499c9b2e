id: planeswalkers-of-different-players-coexist
title: Two players can each control Jace Beleren
why: >-
  Neither the uniqueness rule of 2014 nor the legend rule compares one player's planeswalkers with
  another's.
rules: [704.5j]
claims: [cr704.planeswalker-uniqueness]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Jace Beleren, as: hers}]}
  bob: {battlefield: [{card: Jace Beleren, as: his}]}
expect:
  objects: {hers: {zone: battlefield}, his: {zone: battlefield}}
