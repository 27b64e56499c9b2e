id: mana-ability-leaves-priority-with-nonactive-player
title: A mana ability resolves at once and does not hand priority to the active player
why: Other resolutions give the active player priority. After a mana ability it stays with whoever held it.
rules: [117.3b, 405.6c]
editions: {from: 2014}
players:
  alice: {}
  bob: {battlefield: [Llanowar Elves]}
script:
  - pass: alice
  - activate: Llanowar Elves
expect:
  stack: []
  priority: bob
  step: main1
  players: {bob: {mana: G}}
