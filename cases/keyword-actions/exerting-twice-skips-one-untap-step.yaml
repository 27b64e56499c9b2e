id: exerting-twice-skips-one-untap-step
title: A creature that is exerted twice in a turn misses only one untap step
why: >-
  Both effects run out in Alice's next untap step, so the Steward untaps in the one after.
rules: [701.43b]
editions: {from: 2026}
players:
  alice: {battlefield: [Steward of Solidarity, Forest], hand: [Vitalize]}
  bob: {}
script:
  - activate: Steward of Solidarity
  - cast: Vitalize
  - resolve: all
  - activate: Steward of Solidarity
  - resolve: all
  - {advance: upkeep, turn: 2}
  - expect: {objects: {Steward of Solidarity: {tapped: true}}}
  - {advance: upkeep, turn: 4}
expect:
  objects: {Steward of Solidarity: {tapped: false}}
