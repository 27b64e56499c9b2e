id: evoked-creature-enters-and-is-sacrificed
title: An evoked creature enters and is then sacrificed
why: >-
  Three lands pay the evoke cost. Both triggers resolve, in either order: two cards are drawn and it dies.
rules: [702.74a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Island], hand: [Mulldrifter]}
  bob: {}
script:
  - {cast: Mulldrifter, costs: [evoke]}
  - resolve: top
  - expect: {objects: {Mulldrifter: {zone: battlefield}}, stack: 2}
  - resolve: all
expect:
  objects: {Mulldrifter: {zone: graveyard}}
  players: {alice: {hand: 2}}
