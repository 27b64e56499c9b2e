id: case-stays-solved
title: A Case stays solved when its condition no longer holds
why: Alice has a card in hand again, and the upkeep ability triggers all the same.
rules: [719.3b, 702.169c]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [{card: Case of the Crimson Pulse, designations: {solved: true}}], hand: [Hill Giant]}
  bob: {}
script:
  - advance: upkeep
  - resolve: all
expect:
  players: {alice: {hand: 2, graveyard: [Hill Giant]}}
