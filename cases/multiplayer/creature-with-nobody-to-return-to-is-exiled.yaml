id: creature-with-nobody-to-return-to-is-exiled
title: A borrowed creature is exiled when the loan ends and its default controller has left
why: >-
  The player who reanimated it is gone, and its owner has no claim to control it.
rules: [800.4c]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Act of Treason]
  bob:
    battlefield: [{card: Hill Giant, owner: carol}]
  carol: {}
script:
  - cast: Act of Treason
    targets: [Hill Giant]
  - resolve: all
  - concede: bob
  - expect: {objects: {Hill Giant: {zone: battlefield, controller: alice}}, players: {bob: {lost: true}}}
  - advance: upkeep
expect:
  objects: {Hill Giant: {zone: exile}}
