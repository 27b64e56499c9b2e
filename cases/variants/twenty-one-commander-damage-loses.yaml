id: twenty-one-commander-damage-loses
title: A player who has taken 21 combat damage from one commander loses with life to spare
why: Commander adds this check to the usual ones.
rules: [704.6c, 104.3j, 903.10a, 903.10]
claims: [cr704.variants]
tags: [position-only]
editions: {from: 2014}
variant: commander
players:
  alice: {life: 40, battlefield: [{card: Jasmine Boreal, commander: true}]}
  bob:
    life: 19
    commander_damage: {Jasmine Boreal: 21}
    command: [{card: Barktooth Warbeard, commander: true}]
expect:
  result: {winner: alice}
