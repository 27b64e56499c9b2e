id: damage-from-two-commanders-is-not-added
title: A player who has taken 20 from each of two commanders is still in the game
why: Each commander has its own tally, and 20 is one short.
rules: [704.6c, 104.3j]
claims: [cr704.variants]
tags: [position-only]
editions: {from: 2014}
variant: commander
players:
  alice: {life: 40, battlefield: [{card: Jasmine Boreal, commander: true}]}
  bob:
    life: 10
    commander_damage: {Jasmine Boreal: 20, "Isamaru, Hound of Konda": 20}
    command: [{card: Barktooth Warbeard, commander: true}]
  carol: {life: 40, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
expect:
  result: ongoing
  players: {bob: {lost: false}}
