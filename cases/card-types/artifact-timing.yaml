id: artifact-timing
title: An artifact is cast only with an empty stack
why: >-
  It has to wait for Shock, and then resolves onto the battlefield.
rules: [301.1, 301.2]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Shock, Mind Stone]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - cast: Mind Stone
    illegal: true
  - resolve: all
  - cast: Mind Stone
  - resolve: all
expect:
  objects: {Mind Stone: {zone: battlefield, controller: alice}}
  players: {bob: {life: 18}}
