id: life-paid-for-phyrexian-mana-is-not-mana-for-trinisphere
title: Under Trinisphere, life paid for a Phyrexian symbol does not count towards the three mana
rules: [601.2b, 601.2f, 118.13a]
why: >-
  How a Phyrexian symbol is paid is chosen as the spell is proposed (601.2b, 118.13a), before the total cost is
  determined. Paid with life, Gut Shot costs no mana, so Trinisphere makes it cost three mana and 2 life (601.2f).
  Two Forests are too few, and three are enough.
editions: {from: 2014}
players:
  alice: {battlefield: [2 Forest], hand: [Gut Shot, {card: Forest, as: third}]}
  bob: {battlefield: [Trinisphere]}
script:
  - {cast: Gut Shot, targets: [bob], illegal: true}
  - play: third
  - {cast: Gut Shot, targets: [bob]}
  - resolve: all
expect:
  objects: {Forest: {tapped: true}}
  players: {alice: {life: 18}, bob: {life: 19}}
