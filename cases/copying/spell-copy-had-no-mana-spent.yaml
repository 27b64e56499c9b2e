id: spell-copy-had-no-mana-spent
title: No mana was spent on a copy of a spell
why: Radiant Flames was cast with one colour and deals 1 damage. Its copy deals none.
rules: [707.10]
examples: [707.10/3]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain, 2 Island], hand: [Radiant Flames, Twincast]}
  bob: {battlefield: [Hill Giant]}
script:
  - {cast: Radiant Flames, pay: [3 Mountain]}
  - {cast: Twincast, targets: [Radiant Flames]}
  - resolve: all
expect:
  objects: {Hill Giant: {damage: 1}}
