id: split-spell-is-one-half
title: On the stack a split card has the colour and mana value of one half
why: >-
  Assault alone is red with mana value 1, so Disdainful Stroke cannot target it. Battery alone has mana
  value 4.
rules: [709.3b]
examples: [709.4b/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, 4 Forest]
    hand: [{card: Assault // Battery, as: first}, {card: Assault // Battery, as: second}]
  bob: {battlefield: [2 Island], hand: [Disdainful Stroke]}
script:
  - {cast: first, half: Assault, targets: [bob], pay: [Mountain]}
  - expect: {objects: {first: {colors: [red]}}}
  - {cast: Disdainful Stroke, targets: [first], illegal: true}
  - resolve: all
  - {cast: second, half: Battery}
  - {cast: Disdainful Stroke, targets: [second]}
  - resolve: all
expect:
  players: {alice: {battlefield: 5}, bob: {life: 18}}
