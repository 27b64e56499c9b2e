id: suspicion-can-be-lifted
title: A creature that is no longer suspected loses menace
why: >-
  The Lammasu ends the designation, and what came with it.
rules: [701.60a]
editions: {from: 2026}
players:
  alice: {battlefield: [Repeat Offender, 8 Scrubland], hand: [Absolving Lammasu]}
  bob: {}
script:
  - activate: Repeat Offender
  - resolve: all
  - expect: {objects: {Repeat Offender: {has: [menace]}}}
  - cast: Absolving Lammasu
  - resolve: all
expect:
  objects: {Repeat Offender: {lacks: [menace]}}
