id: foretelling-in-response
title: A card can be foretold with a spell on the stack
why: >-
  It takes only priority in its owner's turn, and adds nothing to the stack.
rules: [116.2h]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Shock, Demon Bolt]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - special: foretell
    card: Demon Bolt
expect:
  objects: {Demon Bolt: {zone: exile}}
  stack: [Shock]
