id: responder-keeps-priority-after-casting
title: A nonactive player who responds keeps priority and can add a second spell
why: >-
  Priority returns to whoever cast the spell, even on another player's turn. Each new spell goes above the
  others.
rules: [117.3c, 117.7, 405.2]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  bob: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
script:
  - cast: Grizzly Bears
  - pass: alice
  - cast: Shock
    targets: [alice]
  - expect: {priority: bob, stack: [Shock, Grizzly Bears]}
  - cast: Lightning Bolt
    targets: [alice]
    without_priority: true
expect:
  priority: bob
  stack: [Lightning Bolt, Shock, Grizzly Bears]
