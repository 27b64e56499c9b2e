id: revealed-hand-can-be-revealed-from
title: A card that is revealed already can be revealed for a cost
why: >-
  Telepathy shows Alice's hand all the time. She still reveals her Merfolk, and so needs only two lands.
rules: [701.20c]
editions: {from: 2026}
examples: [701.20c/1]
players:
  alice: {battlefield: [2 Island], hand: [Silvergill Adept, Coral Merfolk]}
  bob: {battlefield: [Telepathy]}
script:
  - cast: Silvergill Adept
    choices: [{modes: [1], optional: true}, {pick: [Coral Merfolk], optional: true}]
  - resolve: all
expect:
  objects: {Silvergill Adept: {zone: battlefield}, Coral Merfolk: {zone: hand}}
