id: legend-rule-death-triggers-abilities
title: A legend put away by the legend rule has died
why: It went from the battlefield to a graveyard, which is all that a dies trigger asks.
rules: [704.5j, 700.4]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: "Kokusho, the Evening Star", as: old, tapped: true}, 6 Swamp]
    hand: [{card: "Kokusho, the Evening Star", as: new}]
  bob: {}
script:
  - cast: new
  - resolve: top
    choices: [{keep: new}]
  - expect: {objects: {old: {zone: graveyard}}, stack: [{ability: old}]}
  - resolve: top
expect:
  players: {alice: {life: 25}, bob: {life: 15}}
