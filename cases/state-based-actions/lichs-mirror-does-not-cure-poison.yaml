id: lichs-mirror-does-not-cure-poison
title: Lich's Mirror delays a loss by poison for only one round
why: >-
  The Mirror resets life and cards and is shuffled away. The poison is still there when the check is
  repeated.
rules: [704.3, 704.5c]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Island], hand: [Prologue to Phyresis]}
  bob: {life: 5, poison: 9, battlefield: [Lich's Mirror]}
script:
  - cast: Prologue to Phyresis
  - resolve: top
expect:
  result: {winner: alice}
  players: {bob: {life: 20}}
