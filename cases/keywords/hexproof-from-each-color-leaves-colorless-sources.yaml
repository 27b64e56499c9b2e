id: hexproof-from-each-color-leaves-colorless-sources
title: Breaker of Creation can be targeted by Rod of Ruin but not by Shock
why: Hexproof from each color is five abilities, and none covers a colorless source.
rules: [702.11g]
editions: {from: 2026}
players:
  alice: {battlefield: [Rod of Ruin, 4 Mountain], hand: [Shock]}
  bob: {battlefield: [Breaker of Creation]}
script:
  - {cast: Shock, targets: [Breaker of Creation], illegal: true}
  - {cast: Shock, targets: [bob]}
  - {activate: Rod of Ruin, targets: [Breaker of Creation]}
  - resolve: all
expect:
  objects: {Breaker of Creation: {damage: 1}}
  players: {bob: {life: 18}}
