id: entwine-buys-all-the-modes
title: Both modes can be chosen only by paying the entwine cost
why: Without entwine one mode is the limit. With it, five lands pay and both modes deal their damage.
rules: [702.42a]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Mountain], hand: [Barbed Lightning]}
  bob: {battlefield: [Hill Giant]}
script:
  - {cast: Barbed Lightning, modes: [1, 2], targets: [Hill Giant, bob], pay: [3 Mountain], illegal: true}
  - {cast: Barbed Lightning, costs: [entwine], modes: [1, 2], targets: [Hill Giant, bob]}
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}}
  players: {bob: {life: 17}}
  count: [{name: Mountain, tapped: true, is: 5}]
