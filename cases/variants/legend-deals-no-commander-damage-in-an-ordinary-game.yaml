id: legend-deals-no-commander-damage-in-an-ordinary-game
title: Outside Commander, 21 combat damage from one legend only costs life
why: The extra checks belong to their variants.
rules: [704.6]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: "Isamaru, Hound of Konda", counters: {+1/+1: 19}}]}
  bob: {life: 40}
script:
  - attack: ["Isamaru, Hound of Konda"]
  - advance: end_combat
expect:
  result: ongoing
  players: {bob: {life: 19}}
