id: blitz-attacks-dies-and-draws
title: A blitzed creature has haste, is sacrificed in the end step, and draws a card
why: The Decoy deals 3 in the turn in which it was cast.
rules: [702.152a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Forest], hand: [Riveteers Decoy]}
  bob: {}
script:
  - {cast: Riveteers Decoy, costs: [blitz]}
  - resolve: all
  - attack: [Riveteers Decoy]
  - advance: end
  - resolve: all
expect:
  objects: {Riveteers Decoy: {zone: graveyard}}
  players: {alice: {hand: 1}, bob: {life: 17}}
