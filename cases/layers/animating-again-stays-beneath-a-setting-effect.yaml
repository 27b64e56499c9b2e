id: animating-again-stays-beneath-a-setting-effect
title: Without layers, Mishra's Factory that was set to 0/2 stays so when animated again
why: >-
  An ability that changes a permanent's type supplies its starting values, so other effects override it even
  when they are older.
rules: [214.5, 418.5e]
editions: {until: 2003}
players:
  alice: {battlefield: [Mishra's Factory, Forest, Island]}
  bob: {battlefield: [Sorceress Queen]}
script:
  - activate: Mishra's Factory
    ability: 2
    pay: [Forest]
  - resolve: all
  - activate: Sorceress Queen
    targets: [Mishra's Factory]
  - resolve: all
  - activate: Mishra's Factory
    ability: 2
    pay: [Island]
  - resolve: all
expect:
  objects: {Mishra's Factory: {pt: 0/2}}
