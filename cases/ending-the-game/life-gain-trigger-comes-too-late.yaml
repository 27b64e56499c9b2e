id: life-gain-trigger-comes-too-late
title: Spirit Link cannot save a player whom the enchanted creature takes to 0
why: The life would come from a trigger, and the check comes before any trigger is put on the stack.
rules: [104.3b, 704.3]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {life: 3, battlefield: [{card: Spirit Link, attached_to: Hill Giant}]}
script:
  - attack: [Hill Giant]
  - advance: end_combat
expect:
  result: {winner: alice}
  players: {bob: {life: 0}}
