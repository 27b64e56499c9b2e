id: curse-falls-when-its-player-leaves
title: A Curse goes to the graveyard when the player it enchants loses
why: A player who has left the game is no longer there to be enchanted.
rules: [704.5m, 303.4c, 104.5]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Curse of Death's Hold, attached_to: bob}]}
  bob: {life: 0}
  carol: {}
expect:
  players: {bob: {lost: true}}
  objects: {Curse of Death's Hold: {zone: graveyard}}
