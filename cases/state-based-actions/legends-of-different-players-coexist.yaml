id: legends-of-different-players-coexist
title: Two players can each control the same legend
why: The rule counts one player's permanents at a time.
rules: [704.5j]
claims: [cr704.legend]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Jasmine Boreal, as: hers}]}
  bob: {battlefield: [{card: Jasmine Boreal, as: his}]}
expect:
  objects: {hers: {zone: battlefield}, his: {zone: battlefield}}
