id: fateseal-sorts-an-opponents-library
title: Fateseal lets its player send an opponent's top cards to the bottom
why: >-
  Alice sees the Giant and the Shock beneath it. She, not Bob, puts the Giant on the bottom.
rules: [701.29a]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Island], hand: [Spin into Myth]}
  bob: {battlefield: [Hill Giant], library: [Shock, Forest]}
script:
  - {cast: Spin into Myth, targets: [Hill Giant]}
  - resolve: all
    choices: [{pick: [Hill Giant], by: alice}]
expect:
  objects: {Hill Giant: {zone: library}}
  players: {bob: {library_top: [Shock, Forest, Hill Giant]}}
