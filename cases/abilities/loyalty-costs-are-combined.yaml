id: loyalty-costs-are-combined
title: Under Carth the Lion a planeswalker with nine loyalty can pay minus ten
why: >-
  Adding one and removing ten are a single cost of removing nine.
rules: [606.5]
examples: [606.5/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Carth the Lion, {card: Jace Beleren, counters: {loyalty: 9}}]
  bob: {}
script:
  - activate: Jace Beleren
    ability: 3
    targets: [bob]
expect:
  objects: {Jace Beleren: {zone: graveyard}}
  stack: 2
