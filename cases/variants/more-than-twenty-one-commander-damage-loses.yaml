id: more-than-twenty-one-commander-damage-loses
title: A player who takes 22 from a commander in one hit loses at 18 life
why: The threshold is 21 or more, so stepping over it is no escape.
rules: [704.6c]
editions: {from: 2014}
variant: commander
players:
  alice:
    life: 40
    battlefield: [{card: "Isamaru, Hound of Konda", as: hound, commander: true, counters: {+1/+1: 20}}]
  bob: {life: 40, command: [{card: Barktooth Warbeard, commander: true}]}
script:
  - attack: [hound]
  - advance: combat_damage
expect:
  players: {bob: {life: 18}}
  result: {winner: alice}
