id: attacking-a-player-triggers-once-per-player
title: A trigger on attacking a player fires once for two attackers, and not for one at a planeswalker
why: It counts the players attacked, not the attackers.
rules: [508.3e]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, Gray Ogre, Ordruun Mentor]}
  bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Grizzly Bears: bob, Hill Giant: bob, Gray Ogre: Jace Beleren}
    choices: [{targets: [Hill Giant], source: Ordruun Mentor}]
  - expect: {stack: [{ability: Ordruun Mentor}]}
  - resolve: all
expect:
  objects: {Hill Giant: {has: [first strike]}, Grizzly Bears: {lacks: [first strike]}}
