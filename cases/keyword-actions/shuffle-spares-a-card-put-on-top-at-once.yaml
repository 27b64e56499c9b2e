id: shuffle-spares-a-card-put-on-top-at-once
title: A card that goes on top as its library is shuffled ends up on top
why: >-
  Both creatures die at one moment. The Colossus is shuffled in, and the Zombie is on top of the result.
rules: [701.24g]
editions: {from: 2026}
examples: [701.24g/1]
players:
  alice: {battlefield: [Gravebane Zombie, Darksteel Colossus], library: [20 Island]}
  bob: {battlefield: [Barter Shrine]}
cards:
  - {name: Barter Shrine, cost: "{4}", type: Artifact, text: "{T}: Each player sacrifices two creatures."}
script:
  - activate: Barter Shrine
  - resolve: all
expect:
  objects: {Darksteel Colossus: {zone: library}, Gravebane Zombie: {zone: library}}
  players: {alice: {library_top: [Gravebane Zombie]}}
