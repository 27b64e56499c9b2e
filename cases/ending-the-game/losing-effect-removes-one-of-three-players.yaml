id: losing-effect-removes-one-of-three-players
title: Door to Nothingness removes one player from a three-player game
why: The target loses at full life, and the game goes on between the other two.
rules: [104.3e, 104.5]
editions: {from: 2014}
players:
  alice: {battlefield: [Door to Nothingness, 2 Plains, 2 Island, 2 Swamp, 2 Mountain, 2 Forest]}
  bob: {}
  carol: {battlefield: [Grizzly Bears]}
script:
  - activate: Door to Nothingness
    targets: [carol]
  - resolve: top
expect:
  result: ongoing
  players: {carol: {lost: true}, bob: {lost: false}}
  objects: {Door to Nothingness: {zone: graveyard}, Grizzly Bears: {zone: gone}}
