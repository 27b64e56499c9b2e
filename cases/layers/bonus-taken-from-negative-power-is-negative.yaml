id: bonus-taken-from-negative-power-is-negative
title: In 2014, Wild Beastmaster with power -3 gives the other creatures -3/-3
why: This edition keeps a negative result when the effect changes power and toughness.
rules: [107.1b]
editions: {from: 2014, until: 2014}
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
  objects: {Wild Beastmaster: {pt: -3/1}, Craw Wurm: {pt: 3/1}}
