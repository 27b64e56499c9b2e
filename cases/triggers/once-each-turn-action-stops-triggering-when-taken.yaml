id: once-each-turn-action-stops-triggering-when-taken
title: An ability whose action is allowed once a turn keeps triggering until the action is taken
why: Declining does not use it up. After Alice accepts, her next spell does not trigger it at all.
rules: [603.2h]
editions: {from: 2026}
players:
  alice: {battlefield: [Ancient Cornucopia, 3 Mountain], hand: [2 Shock, Lightning Bolt]}
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - resolve: all
    choices: [{may: false}]
  - cast: Shock
    targets: [bob]
  - resolve: all
    choices: [{may: true}]
  - cast: Lightning Bolt
    targets: [bob]
expect:
  stack: [Lightning Bolt]
  players: {alice: {life: 21}, bob: {life: 16}}
