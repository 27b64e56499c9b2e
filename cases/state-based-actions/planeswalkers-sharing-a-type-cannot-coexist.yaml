id: planeswalkers-sharing-a-type-cannot-coexist
title: A player with two different Jaces keeps one
why: The uniqueness rule goes by planeswalker type, not by name. Garruk has another type and is not involved.
rules: [704.5j]
claims: [cr704.planeswalker-uniqueness]
tags: [position-only]
editions: {from: 2014, until: 2014}
start: {choices: [{keep: Jace Beleren, by: alice}]}
players:
  alice: {battlefield: ["Jace, Memory Adept", Jace Beleren, Garruk Wildspeaker]}
  bob: {}
expect:
  objects:
    Jace Beleren: {zone: battlefield}
    Garruk Wildspeaker: {zone: battlefield}
    "Jace, Memory Adept": {zone: graveyard}
  sba_rounds: [{planeswalker-uniqueness: ["Jace, Memory Adept"]}]
