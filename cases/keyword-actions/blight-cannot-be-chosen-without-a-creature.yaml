id: blight-cannot-be-chosen-without-a-creature
title: A player with no creature cannot choose to blight
why: >-
  The Auntie dies before her ability resolves, so Alice gets no Goblins.
rules: [701.68b]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Sourbread Auntie]}
  bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - cast: Sourbread Auntie
  - resolve: top
  - {cast: Murder, targets: [Sourbread Auntie]}
  - resolve: all
    choices: [{may: true, optional: true}]
expect:
  count: [{zone: battlefield, token: true, is: 0}]
