id: copy-takes-colour-and-abilities-once
title: A copy has the original's colour, and each of its abilities once
why: Clone is a white Wall as it enters, and draws one card.
rules: [707.2a, 707.5]
examples: [707.5/2]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island], hand: [Clone]}
  bob: {battlefield: [Wall of Omens]}
script:
  - cast: Clone
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Clone: {colors: [white]}}
  players: {alice: {hand: 1}}
