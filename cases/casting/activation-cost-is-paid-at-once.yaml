id: activation-cost-is-paid-at-once
title: An ability's mana and tap costs are paid on activation, so it cannot be used again in response
why: >-
  Everything before the colon is paid up front. There is mana for a second use, but the Rod is already
  tapped.
rules: [602.1a, 602.2b, 113.3b, 118.1]
examples: [602.1a/1]
editions: {from: 2000}
players:
  alice: {battlefield: [Rod of Ruin, 6 Mountain]}
  bob: {}
script:
  - activate: Rod of Ruin
    targets: [bob]
  - expect: {objects: {Rod of Ruin: {tapped: true}}}
  - activate: Rod of Ruin
    targets: [bob]
    illegal: true
  - resolve: all
expect:
  players: {bob: {life: 19}}
