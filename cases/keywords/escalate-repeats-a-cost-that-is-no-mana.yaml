id: escalate-repeats-a-cost-that-is-no-mana
title: Three modes with escalate take its discard twice
why: Alice discards both of her other cards.
rules: [702.120a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Swamp], hand: [Collective Brutality, Forest, Island]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Collective Brutality, modes: [1, 2, 3], targets: [bob, Grizzly Bears, bob]}
expect:
  stack: [Collective Brutality]
  objects: {Forest: {zone: graveyard}, Island: {zone: graveyard}}
