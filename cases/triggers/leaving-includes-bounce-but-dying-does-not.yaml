id: leaving-includes-bounce-but-dying-does-not
title: Returning creatures to hand sets off a leaves trigger but not a death trigger
why: Any move off the battlefield is leaving it. Only a move to the graveyard is dying.
rules: [603.6c]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Island], hand: [2 Unsummon]}
  bob: {battlefield: [Thragtusk, Onulet]}
script:
  - cast: Unsummon
    targets: [Onulet]
  - resolve: all
  - cast: Unsummon
    targets: [Thragtusk]
  - resolve: all
expect:
  players: {bob: {life: 20, hand: [Thragtusk, Onulet], battlefield: [Beast]}}
