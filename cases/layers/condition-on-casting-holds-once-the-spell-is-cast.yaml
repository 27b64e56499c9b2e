id: condition-on-casting-holds-once-the-spell-is-cast
title: Leapfrog has flying while the instant that gave it is still on the stack
why: A static ability applies as soon as its condition is true, and a spell is cast before anyone gets priority.
rules: [611.3a, 601.2i]
editions: {from: 2019}
players:
  alice: {battlefield: [Leapfrog, Mountain], hand: [Shock]}
  bob: {}
script:
  - expect: {objects: {Leapfrog: {lacks: [flying]}}}
  - {cast: Shock, targets: [bob]}
expect:
  stack: [Shock]
  objects: {Leapfrog: {has: [flying]}}
