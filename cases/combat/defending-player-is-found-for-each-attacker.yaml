id: defending-player-is-found-for-each-attacker
title: An ability about the defending player hits the one that each creature attacks
why: >-
  With several opponents the words mean one player per attacker, not all who are attacked. Bob faces two
  creatures and Carol one.
rules: [508.5, 508.5a, 802.2a]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, Gray Ogre, Campaign of Vengeance]}
  bob: {}
  carol: {}
script:
  - attack: {Grizzly Bears: bob, Hill Giant: bob, Gray Ogre: carol}
  - resolve: all
expect:
  step: declare_attackers
  players: {alice: {life: 23}, bob: {life: 18}, carol: {life: 19}}
