id: discard-comes-before-effects-end
title: The discard uses the hand size that holds while this turn's effects still apply
why: >-
  Gnat Miser has lost its ability when Alice checks her hand, and gets it back only afterwards. She keeps
  all seven cards.
rules: [514.1, 514.2]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Island], hand: [Turn to Frog, 7 Forest]}
  bob: {battlefield: [Gnat Miser]}
script:
  - cast: Turn to Frog
    targets: [Gnat Miser]
  - advance: upkeep
  - expect: {players: {alice: {hand: 7}}}
  - advance: upkeep
  - advance: upkeep
    choices: [{pick: [Forest, Forest], by: alice}]
expect:
  players: {alice: {hand: 6}}
