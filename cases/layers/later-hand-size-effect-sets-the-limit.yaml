id: later-hand-size-effect-sets-the-limit
title: Null Profusion limits the hand despite an older Spellbook
why: Having no maximum has no special rank. The newer effect sets the limit to two.
rules: [613.11]
editions: {from: 2014}
start: {step: end}
players:
  alice:
    battlefield: [{card: Spellbook, timestamp: 1}, {card: Null Profusion, timestamp: 2}]
    hand: [4 Plains]
  bob: {}
script:
  - advance: upkeep
expect:
  players: {alice: {hand: 2, graveyard: 2}}
