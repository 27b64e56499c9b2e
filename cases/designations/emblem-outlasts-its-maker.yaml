id: emblem-outlasts-its-maker
title: An emblem is no permanent, and works when every permanent is destroyed
why: >-
  Gideon dies as he makes it, Planar Cleansing does not touch it, and the Ornithopter still gets +1/+1.
rules: [114.1, 114.3, 114.5, 408.2]
editions: {from: 2026}
players:
  alice:
    battlefield: [6 Plains, {card: 'Gideon, Ally of Zendikar', as: gideon}]
    hand: [Planar Cleansing, Ornithopter]
  bob: {}
script:
  - {activate: gideon, ability: 3}
  - resolve: all
  - cast: Planar Cleansing
  - resolve: all
  - cast: Ornithopter
  - resolve: all
expect:
  objects: {Ornithopter: {pt: 1/3}, gideon: {zone: graveyard}}
  players: {alice: {battlefield: 7}}
