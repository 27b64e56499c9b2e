id: monocolored-hybrid-symbol-takes-two-of-any-mana
title: Flame Javelin is cast with a Mountain and four Forests
why: Each symbol is paid with one red mana or with two of any kind.
rules: [601.2b, 107.4e]
editions: {from: 2014}
players:
  alice: {battlefield: [Mountain, 4 Forest], hand: [Flame Javelin]}
  bob: {}
script:
  - {cast: Flame Javelin, targets: [bob]}
  - resolve: top
expect:
  objects: {Forest: {tapped: true}}
  players: {bob: {life: 16}}
