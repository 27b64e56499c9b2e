id: ability-that-cannot-be-had-is-not-gained
title: Sarkhan becomes a Dragon without flying against Archetype of Imagination
why: The part of the newer effect that would add flying does not apply. Its other parts do.
rules: [113.11]
editions: {from: 2019}
players:
  alice: {battlefield: [Sarkhan the Masterless]}
  bob: {battlefield: [Archetype of Imagination]}
script:
  - activate: Sarkhan the Masterless
  - resolve: top
expect:
  objects: {Sarkhan the Masterless: {pt: 4/4, lacks: [flying]}}
