id: gift-of-an-extra-turn
title: A promised extra turn goes to the chosen opponent
why: Carol takes a turn after this one, ahead of Bob.
rules: [702.174g]
editions: {from: 2026}
cards:
  - {name: Borrowed Hour, cost: "{U}", type: Sorcery, text: "Gift an extra turn\nYou gain 1 life."}
players:
  alice: {battlefield: [Island], hand: [Borrowed Hour]}
  bob: {}
  carol: {life: 20}
script:
  - {cast: Borrowed Hour, costs: [gift], choices: [{pick: [carol]}]}
  - resolve: all
  - advance: upkeep
expect:
  active: carol
  players: {alice: {life: 21}}
