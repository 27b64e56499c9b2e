id: freerunning-ignores-other-creatures
title: A hit by a creature that is no Assassin or commander does not open freerunning
why: The mana cost can still be paid.
rules: [702.173a]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Island, Grizzly Bears], hand: [Eagle Vision]}
  bob: {}
script:
  - attack: [Grizzly Bears]
  - advance: main2
  - {cast: Eagle Vision, costs: [freerunning], illegal: true}
  - cast: Eagle Vision
expect:
  stack: [Eagle Vision]
  players: {bob: {life: 18}}
