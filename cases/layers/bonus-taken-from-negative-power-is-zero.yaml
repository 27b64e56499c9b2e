id: bonus-taken-from-negative-power-is-zero
title: Wild Beastmaster with power -3 gives the other creatures nothing
why: A bonus whose amount works out below 0 is 0.
rules: [107.1b]
editions: {from: 2019}
players:
  alice: {battlefield: [Wild Beastmaster, Craw Wurm]}
  bob:
    battlefield: [3 Island]
    hand: [Befuddle]
script:
  - cast: Befuddle
    targets: [Wild Beastmaster]
  - resolve: all
  - attack: [Wild Beastmaster]
  - resolve: all
expect:
  objects: {Wild Beastmaster: {pt: -3/1}, Craw Wurm: {pt: 6/4}}
