id: night-ends-with-two-spells
title: Two spells of the active player turn night into day
why: The check is made as the next turn begins.
rules: [731.2b]
editions: {from: 2026}
start: {time: night}
players:
  alice: {battlefield: [Tavern Ruffian], hand: [2 Ornithopter]}
  bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Ornithopter
  - advance: end
  - expect: {time: night}
  - advance: upkeep
expect:
  time: day
