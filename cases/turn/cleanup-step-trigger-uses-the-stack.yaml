id: cleanup-step-trigger-uses-the-stack
title: Waylay's Knights last through the end step and are exiled by a trigger in cleanup
why: An ability that triggers as cleanup begins is stacked in that step and gives players priority.
rules: [514.3a]
editions: {from: 2014}
players:
  alice: {battlefield: [3 Plains], hand: [Waylay]}
  bob: {}
script:
  - cast: Waylay
  - advance: end
  - expect: {stack: [], players: {alice: {battlefield: 6}}}
  - advance: cleanup
  - expect: {stack: [{ability: Waylay}], players: {alice: {battlefield: 6}}}
  - resolve: top
expect:
  step: cleanup
  players: {alice: {battlefield: 3}}
