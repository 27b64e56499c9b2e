id: game-goes-on-after-one-of-three-loses
title: When one of three players loses, their permanents leave and the game goes on
why: The loser leaves the game with everything they own. Nobody wins while two players remain.
rules: [104.5, 104.2a, 704.5a, 800.4a, 800.4]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {life: 0, battlefield: [Hill Giant, Mountain]}
  carol: {battlefield: [Gray Ogre]}
expect:
  result: ongoing
  players: {bob: {lost: true}, alice: {lost: false}, carol: {lost: false}}
  objects:
    Hill Giant: {zone: gone}
    Mountain: {zone: gone}
    Grizzly Bears: {zone: battlefield}
    Gray Ogre: {zone: battlefield}
