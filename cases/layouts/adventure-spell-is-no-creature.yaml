id: adventure-spell-is-no-creature
title: On the stack an Adventure is no creature spell, and countered it goes to the graveyard
why: Negate can target it and Essence Scatter cannot. Only resolving exiles it.
rules: [715.3b, 715.3d]
editions: {from: 2026}
players:
  alice: {battlefield: [Island], hand: [Merfolk Secretkeeper]}
  bob: {battlefield: [2 Island], hand: [Essence Scatter, Negate]}
script:
  - {cast: Venture Deeper, targets: [bob]}
  - {cast: Essence Scatter, targets: [Merfolk Secretkeeper], illegal: true}
  - {cast: Negate, targets: [Merfolk Secretkeeper]}
  - resolve: all
expect:
  objects: {Merfolk Secretkeeper: {zone: graveyard}}
