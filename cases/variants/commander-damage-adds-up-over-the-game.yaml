id: commander-damage-adds-up-over-the-game
title: A commander's attack for 2 finishes a player who had taken 19 from it
why: The tally lasts the whole game, and life gained since does not lower it.
rules: [704.6c, 104.3j, 903.10a]
claims: [cr704.variants]
editions: {from: 2014}
variant: commander
players:
  alice: {life: 40, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
  bob:
    life: 40
    commander_damage: {"Isamaru, Hound of Konda": 19}
    command: [{card: Barktooth Warbeard, commander: true}]
script:
  - attack: ["Isamaru, Hound of Konda"]
  - advance: combat_damage
expect:
  result: {winner: alice}
  players: {bob: {life: 38}}
