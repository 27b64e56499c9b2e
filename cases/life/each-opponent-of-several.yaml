id: each-opponent-of-several
title: Each of two opponents loses life and the caster gains the sum
why: >-
  Both other players are opponents. They lose 2 each, and the 4 go to the caster.
rules: [119.3]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Swamp]
    hand: [Exsanguinate]
  bob: {}
  carol: {}
script:
  - cast: Exsanguinate
    x: 2
  - resolve: all
expect:
  players: {alice: {life: 24}, bob: {life: 18}, carol: {life: 18}}
