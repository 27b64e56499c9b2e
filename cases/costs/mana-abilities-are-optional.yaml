id: mana-abilities-are-optional
title: A player with untapped lands may leave a Force Spike unpaid
why: >-
  Nobody has to make mana for a cost.
rules: [118.3c]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Shock]
  bob:
    battlefield: [Island]
    hand: [Force Spike]
script:
  - cast: Shock
    targets: [bob]
  - cast: Force Spike
    targets: [Shock]
  - resolve: all
    choices: [{may: false}]
expect:
  objects: {Shock: {zone: graveyard}}
  players: {bob: {life: 20}}
  count: [{name: Mountain, tapped: true, is: 1}]
