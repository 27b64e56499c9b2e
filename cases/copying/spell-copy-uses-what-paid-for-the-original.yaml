id: spell-copy-uses-what-paid-for-the-original
title: A copy of a spell goes by the creature sacrificed for the original
why: Bob controls the copy, and aims its 3 damage at Alice.
rules: [707.10, 707.10c]
examples: [707.10/2]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain, Hill Giant], hand: [Fling]}
  bob: {battlefield: [2 Island], hand: [Twincast]}
script:
  - {cast: Fling, targets: [bob]}
  - {cast: Twincast, targets: [Fling]}
  - {resolve: all, choices: [{targets: [alice]}]}
expect:
  players: {alice: {life: 17, graveyard: [Hill Giant, Fling]}, bob: {life: 17}}
