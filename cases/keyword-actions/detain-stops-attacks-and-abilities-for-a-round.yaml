id: detain-stops-attacks-and-abilities-for-a-round
title: A detained creature neither attacks nor is activated until its detainer's next turn
why: >-
  The Sorcerer is held through Bob's turn. Once Alice's next turn has begun, it is free.
rules: [701.35a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island], hand: [Inaction Injunction]}
  bob: {battlefield: [Prodigal Sorcerer, Grizzly Bears]}
script:
  - {cast: Inaction Injunction, targets: [Prodigal Sorcerer]}
  - resolve: all
  - {advance: main1, turn: 1}
  - {activate: Prodigal Sorcerer, targets: [alice], illegal: true}
  - attack: [Grizzly Bears]
    refuse: [[Prodigal Sorcerer]]
  - {advance: main1, turn: 2}
  - {activate: Prodigal Sorcerer, targets: [alice]}
  - resolve: all
expect:
  players: {alice: {life: 17}}
