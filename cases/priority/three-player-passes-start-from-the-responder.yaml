id: three-player-passes-start-from-the-responder
title: With three players the round of passes starts at the responder and ends just before them
why: >-
  After Bob responds, Bob, Carol and Alice pass in that order. Then the active player gets priority,
  although she was the last to pass.
rules: [117.3b, 117.3d, 117.4]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  bob: {battlefield: [Mountain], hand: [Shock]}
  carol: {}
script:
  - cast: Grizzly Bears
  - pass: alice
  - cast: Shock
    targets: [carol]
  - pass: bob
  - expect: {priority: carol}
  - pass: carol
  - expect: {priority: alice, stack: [Shock, Grizzly Bears]}
  - pass: alice
expect:
  priority: alice
  stack: [Grizzly Bears]
  players: {carol: {life: 18}}
