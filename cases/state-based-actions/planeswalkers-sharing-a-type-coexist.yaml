id: planeswalkers-sharing-a-type-coexist
title: A player can control two different Jaces
why: The uniqueness rule is gone, and the legend rule that took its place compares names.
rules: [306.4, 704.5j]
tags: [position-only]
editions: {from: 2019}
players:
  alice: {battlefield: ["Jace, Memory Adept", Jace Beleren]}
  bob: {}
expect:
  objects: {"Jace, Memory Adept": {zone: battlefield}, Jace Beleren: {zone: battlefield}}
