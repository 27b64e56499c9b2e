id: two-types-fit-either
title: An artifact creature is a target for effects on either type
why: >-
  One Ornithopter falls to Shatter and the other to Murder.
rules: [205.2b, 300.2]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain, 3 Swamp]
    hand: [Shatter, Murder]
  bob:
    battlefield: [{card: Ornithopter, as: first}, {card: Ornithopter, as: second}]
script:
  - cast: Shatter
    targets: [first]
    pay: [2 Mountain]
  - cast: Murder
    targets: [second]
  - resolve: all
expect:
  objects: {first: {zone: graveyard}, second: {zone: graveyard}}
