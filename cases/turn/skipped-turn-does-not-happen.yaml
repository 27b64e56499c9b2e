id: skipped-turn-does-not-happen
title: After Meditate the opponent takes two turns in a row
why: The skipped turn has no steps at all, so Alice neither untaps nor draws.
rules: [500.11]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Island], hand: [Meditate]}
  bob: {}
script:
  - cast: Meditate
  - resolve: all
  - advance: main1
  - advance: main1
  - expect: {active: bob, objects: {Island: {tapped: true}}, players: {alice: {hand: 4}, bob: {hand: 2}}}
  - advance: main1
expect:
  active: alice
