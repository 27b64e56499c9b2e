id: leaving-player-takes-their-stack-objects
title: A player who leaves a three-player game takes their spell and ability off the stack at once
why: Carol's cards leave with her and her ability stops existing. Alice's spell underneath is untouched.
rules: [405.6h, 800.4a]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  bob: {}
  carol: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
script:
  - cast: Grizzly Bears
  - activate: Prodigal Sorcerer
    targets: [alice]
  - cast: Shock
    targets: [bob]
  - concede: carol
expect:
  stack: [Grizzly Bears]
  priority: alice
  objects: {Prodigal Sorcerer: {zone: gone}, Mountain: {zone: gone}, Shock: {zone: gone}}
  players: {carol: {lost: true}}
