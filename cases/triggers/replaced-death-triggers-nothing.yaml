id: replaced-death-triggers-nothing
title: A creature exiled in place of dying does not set off its death trigger
why: With Rest in Peace it never reaches a graveyard.
rules: [603.2g]
editions: {from: 2000}
players:
  alice: {battlefield: [Rest in Peace, Mountain], hand: [Shock]}
  bob: {battlefield: [Onulet]}
script:
  - cast: Shock
    targets: [Onulet]
  - resolve: top
expect:
  stack: []
  objects: {Onulet: {zone: exile}}
