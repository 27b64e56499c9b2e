id: suspending-uses-no-stack
title: Suspending a card exiles it at once
why: >-
  It is a special action and not a spell or ability.
rules: [116.2f]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain]
    hand: [Rift Bolt]
  bob: {}
script:
  - special: suspend
    card: Rift Bolt
expect:
  objects: {Rift Bolt: {zone: exile}}
  stack: 0
