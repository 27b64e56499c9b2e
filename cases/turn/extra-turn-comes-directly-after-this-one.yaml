id: extra-turn-comes-directly-after-this-one
title: Time Walk gives one whole extra turn, after which the normal order resumes
why: The added turn has its own untap and draw, and does not replace the opponent's turn.
rules: [500.7]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Island], hand: [Time Walk]}
  bob: {}
script:
  - cast: Time Walk
  - resolve: all
  - advance: main1
  - expect: {active: alice, objects: {Island: {tapped: false}}, players: {alice: {hand: 1}}}
  - advance: main1
expect:
  active: bob
