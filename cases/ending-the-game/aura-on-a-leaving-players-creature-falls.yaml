id: aura-on-a-leaving-players-creature-falls
title: An Aura on a creature that leaves the game with its owner goes to the graveyard
why: The Aura belongs to a player who is still in the game, and is left on nothing.
rules: [104.5, 704.5m]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Pacifism, attached_to: Hill Giant}]}
  bob: {}
  carol: {life: 0, battlefield: [Hill Giant]}
expect:
  players: {carol: {lost: true}, alice: {graveyard: [Pacifism]}}
  objects: {Hill Giant: {zone: gone}}
