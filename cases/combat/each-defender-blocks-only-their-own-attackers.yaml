id: each-defender-blocks-only-their-own-attackers
title: In a three-player game both opponents are attacked, and neither can block for the other
why: >-
  Every opponent is a defending player. A creature can block only what is attacking its own controller's
  side.
rules: [506.2a, 508.1b, 509.1a, 802.4a]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant]}
  bob: {battlefield: [Giant Spider]}
  carol: {}
script:
  - attack: {Grizzly Bears: bob, Hill Giant: carol}
  - block: {Giant Spider: Grizzly Bears}
    refuse: [{Giant Spider: Hill Giant}]
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 20}, carol: {life: 17}}
