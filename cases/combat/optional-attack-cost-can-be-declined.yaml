id: optional-attack-cost-can-be-declined
title: Gust Walker attacks without being exerted
why: Declining an optional cost leaves the attack legal, and nothing triggers.
rules: [508.1g]
editions: {from: 2019}
players:
  alice: {battlefield: [Gust Walker]}
  bob: {}
script:
  - attack: [Gust Walker]
    choices: [{may: false, source: Gust Walker}]
  - expect: {stack: []}
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
