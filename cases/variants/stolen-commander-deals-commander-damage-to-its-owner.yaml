id: stolen-commander-deals-commander-damage-to-its-owner
title: A player can lose to 21 damage from their own commander
why: The card is a commander whoever controls it.
rules: [704.6c, 903.10a]
editions: {from: 2014}
variant: commander
players:
  alice:
    life: 40
    battlefield: [{card: "Isamaru, Hound of Konda", commander: true, owner: bob}]
    command: [{card: Barktooth Warbeard, commander: true}]
  bob: {life: 21, commander_damage: {"Isamaru, Hound of Konda": 19}}
script:
  - attack: ["Isamaru, Hound of Konda"]
  - advance: combat_damage
expect:
  result: {winner: alice}
  players: {bob: {life: 19}}
