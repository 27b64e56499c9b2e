id: infinity-works-once-harnessed
title: An ability marked with infinity works only once its permanent is harnessed
why: >-
  Nothing triggers in Alice's next upkeep. In the one after she has harnessed the Stone, the Bears come back.
rules: [702.186a, 702.186b, 701.64a, 701.64b]
editions: {from: 2026}
players:
  alice: {battlefield: [The Soul Stone, 7 Swamp, Memnite], graveyard: [Grizzly Bears]}
  bob: {}
script:
  - {advance: upkeep, turn: 2}
  - expect: {stack: 0}
  - {activate: The Soul Stone, ability: 2, pay: [7 Swamp]}
  - resolve: all
  - {advance: upkeep, turn: 4}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield}, Memnite: {zone: exile}}
