id: heartwood-token-makes-red-or-green-mana
title: A Heartwood token is a red and green artifact that taps for red mana
why: The rules define the token. It is no creature, so it can be tapped in the turn in which it is created.
rules: [111.10x]
editions: {from: 2026-11}
cards:
  - {name: Fell a Tree, cost: "{2}{G}", type: Sorcery, text: Create a Heartwood token.}
players:
  alice: {battlefield: [3 Forest], hand: [Fell a Tree, Shock]}
  bob: {}
script:
  - cast: Fell a Tree
  - resolve: all
  - {cast: Shock, targets: [bob], pay: [Heartwood]}
expect:
  stack: [Shock]
  objects: {Heartwood: {types: [Artifact], colors: [red, green], tapped: true}}
