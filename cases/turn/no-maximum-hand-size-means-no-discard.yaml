id: no-maximum-hand-size-means-no-discard
title: With Spellbook a player keeps nine cards through cleanup
why: The discard goes by the player's current maximum, which need not be seven.
rules: [514.1]
editions: {from: 2000}
start: {step: end}
players:
  alice: {battlefield: [Spellbook], hand: [9 Forest]}
  bob: {}
script:
  - advance: upkeep
expect:
  players: {alice: {hand: 9, graveyard: 0}}
