id: saga-enters-with-its-first-chapter
title: A Saga enters with a lore counter and gets the next as its controller's main phase begins
why: Chapters I and II each make a Knight. Bob's turn adds nothing.
rules: [714.2, 714.2a, 714.2b, 714.2c, 714.3a, 714.3c]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Plains], hand: [History of Benalia]}
  bob: {}
script:
  - cast: History of Benalia
  - resolve: all
  - {advance: draw, turn: 2}
  - expect: {objects: {History of Benalia: {counters: {lore: 1}}}, count: [{name: Knight, is: 1}]}
  - advance: main1
  - expect: {objects: {History of Benalia: {counters: {lore: 2}}}, stack: 1}
  - resolve: all
expect:
  count: [{name: Knight, is: 2}]
