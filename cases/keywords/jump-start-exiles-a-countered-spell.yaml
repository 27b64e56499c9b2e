id: jump-start-exiles-a-countered-spell
title: A jump-started spell that is countered is exiled
why: It is exiled however it leaves the stack.
rules: [702.133a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island], hand: [Forest], graveyard: [Radical Idea]}
  bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Radical Idea, costs: [jump-start]}
  - {cast: Counterspell, targets: [Radical Idea]}
  - resolve: all
expect:
  objects: {Radical Idea: {zone: exile}}
  players: {alice: {hand: 0}}
