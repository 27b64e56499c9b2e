id: blight-weakens-a-creature-of-your-own
title: Blighting puts its counters on one creature that its player controls
why: >-
  Alice picks her Bears, which die of the two counters. Bob's Giant is not hers to pick.
rules: [701.68a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 4 Mountain], hand: [Sourbread Auntie]}
  bob: {battlefield: [Hill Giant]}
script:
  - cast: Sourbread Auntie
  - resolve: all
    choices: [{may: true}, {pick: [Grizzly Bears], refuse: [[Hill Giant]]}]
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  count: [{zone: battlefield, token: true, is: 2}]
