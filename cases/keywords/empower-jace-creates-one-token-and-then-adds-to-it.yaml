id: empower-jace-creates-one-token-and-then-adds-to-it
title: Empowering Jace creates the token once, and then adds loyalty to it
why: The token gets its counters before any check of its loyalty. With 4 of them it can pay 3 to draw a card.
rules: [701.71a]
editions: {from: 2026-11}
cards:
  - {name: Mind Lens, cost: "{1}", type: Artifact, text: "{1}: Empower Jace 2."}
players:
  alice: {battlefield: [Mind Lens, 2 Island], library: [Forest]}
  bob: {}
script:
  - activate: Mind Lens
  - resolve: all
  - label: {jace: {name: Jace}}
  - expect: {objects: {jace: {types: [Planeswalker], colors: [blue], counters: {loyalty: 2}}}}
  - activate: Mind Lens
  - resolve: all
  - expect: {objects: {jace: {counters: {loyalty: 4}}}, count: [{zone: battlefield, token: true, is: 1}]}
  - {activate: jace, ability: 2}
  - resolve: all
expect:
  objects: {jace: {counters: {loyalty: 1}}, Forest: {zone: hand}}
