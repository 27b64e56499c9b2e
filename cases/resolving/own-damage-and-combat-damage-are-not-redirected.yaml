id: own-damage-and-combat-damage-are-not-redirected
title: Neither combat damage nor damage from a player's own source can be redirected to their planeswalker
why: The option exists only for an opponent's noncombat damage, so nobody is asked.
rules: [306.7]
editions: {from: 2014, until: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Jace Beleren, Mountain], hand: [Lightning Bolt]}
script:
  - cast: Lightning Bolt
    targets: [bob]
  - resolve: all
  - attack: [Grizzly Bears]
  - advance: end_combat
expect:
  objects: {Jace Beleren: {counters: {loyalty: 3}}}
  players: {bob: {life: 15}}
