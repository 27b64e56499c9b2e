id: attackers-split-between-player-and-planeswalker
title: One attacker hits the player and another that player's planeswalker
why: >-
  Each attacker is given its own defender and deals its damage there. Damage beyond the planeswalker's
  loyalty does not reach the player.
rules: [508.1b, 510.1b, 506.2]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, Craw Wurm]}
  bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Grizzly Bears: bob, Craw Wurm: Jace Beleren}
  - advance: end_combat
expect:
  objects: {Jace Beleren: {zone: graveyard}}
  players: {bob: {life: 18}}
