id: one-round-of-passes-resolves-one-spell
title: Each round of passes resolves the top spell and nothing more
why: Passes are used up by a resolution. The spell underneath needs a fresh pass from each player.
rules: [117.4, 405.5, 608.1]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - cast: Lightning Bolt
    targets: [bob]
  - pass: alice
  - pass: bob
  - expect: {stack: [Shock], priority: alice, players: {bob: {life: 17}}}
  - pass: alice
  - expect: {stack: [Shock], priority: bob}
  - pass: bob
expect:
  stack: []
  players: {bob: {life: 15}}
