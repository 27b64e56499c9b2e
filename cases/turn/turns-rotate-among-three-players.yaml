id: turns-rotate-among-three-players
title: With three players the turn goes to the next in order, and only that player draws
why: Carol follows Bob, and the first player follows the last.
rules: [500.1, 504.1]
editions: {from: 2014}
start: {step: end, active: bob}
players:
  alice: {}
  bob: {}
  carol: {}
script:
  - advance: main1
  - expect: {active: carol, players: {alice: {hand: 0}, bob: {hand: 0}, carol: {hand: 1}}}
  - advance: main1
expect:
  active: alice
  players: {alice: {hand: 1}, bob: {hand: 0}, carol: {hand: 1}}
