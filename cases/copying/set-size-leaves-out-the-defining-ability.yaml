id: set-size-leaves-out-the-defining-ability
title: A copy with a set size does not have the ability that defines the original's
why: The Gargantuan is 7/7 whatever is in the graveyards.
rules: [707.9d]
examples: [707.9d/1]
editions: {from: 2026}
players:
  alice: {battlefield: [7 Island], hand: [Quicksilver Gargantuan], graveyard: [Shock]}
  bob: {battlefield: [Tarmogoyf]}
script:
  - cast: Quicksilver Gargantuan
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Quicksilver Gargantuan: {pt: 7/7, current_name: Tarmogoyf}, Tarmogoyf: {pt: 1/2}}
