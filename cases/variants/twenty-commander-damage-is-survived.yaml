id: twenty-commander-damage-is-survived
title: A player survives a hit of 20 from a commander
why: It takes 21 combat damage from one commander to lose.
rules: [704.6c]
editions: {from: 2014}
variant: commander
players:
  alice:
    life: 40
    battlefield: [{card: "Isamaru, Hound of Konda", as: hound, commander: true, counters: {+1/+1: 18}}]
  bob: {life: 40, command: [{card: Barktooth Warbeard, commander: true}]}
script:
  - attack: [hound]
  - advance: end_combat
expect:
  players: {bob: {life: 20}}
  result: ongoing
