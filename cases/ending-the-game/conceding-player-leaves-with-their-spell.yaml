id: conceding-player-leaves-with-their-spell
title: A player who concedes a three-player game takes their spell off the stack
why: They leave at once with all that they own, and the other two play on.
rules: [104.3a, 104.5, 800.4a]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Mountain], hand: [Shock]}
  carol: {}
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - concede: bob
expect:
  result: ongoing
  players: {bob: {lost: true}}
  stack: []
  objects:
    Shock: {zone: gone}
    Mountain: {zone: gone}
    Grizzly Bears: {zone: battlefield, damage: 0}
