id: later-hand-size-effect-lifts-the-limit
title: Spellbook lifts the hand size limit of an older Null Profusion
why: Effects on the rules of the game are applied by age, so the newer one stands.
rules: [613.11]
editions: {from: 2014}
start: {step: end}
players:
  alice:
    battlefield: [{card: Null Profusion, timestamp: 1}, {card: Spellbook, timestamp: 2}]
    hand: [4 Plains]
  bob: {}
script:
  - advance: upkeep
expect:
  players: {alice: {hand: 4, graveyard: 0}}
