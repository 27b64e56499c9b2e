id: each-opponent-for-a-trigger
title: A trigger that damages each opponent reaches both and spares its controller
why: >-
  The damage costs each opponent 2 life.
rules: [119.2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Guttersnipe, Mountain]
    hand: [Shock]
  bob: {}
  carol: {}
script:
  - cast: Shock
    targets: [bob]
  - resolve: all
expect:
  players: {alice: {life: 20}, bob: {life: 16}, carol: {life: 18}}
