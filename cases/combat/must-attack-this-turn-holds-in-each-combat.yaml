id: must-attack-this-turn-holds-in-each-combat
title: A creature that must attack this turn has to attack in a second combat as well
why: Such a requirement applies to every declaration of the turn, and is not used up by the first.
rules: [508.1d, 500.8]
editions: {from: 2019}
players:
  alice: {battlefield: [Hill Giant, Courtly Provocateur, 4 Mountain], hand: [Relentless Assault]}
  bob: {}
script:
  - {activate: Courtly Provocateur, ability: 1, targets: [Hill Giant]}
  - attack: [Hill Giant]
  - advance: main2
  - cast: Relentless Assault
  - attack: [Hill Giant]
    refuse: [[]]
  - advance: end_combat
expect:
  players: {bob: {life: 14}}
