id: auras-of-a-dead-creature-go-to-their-owners
title: A dead creature's Auras follow it one round later, each to its owner's graveyard
why: >-
  The Auras are left on nothing once the creature is gone. They do not go to the graveyard of the creature's
  owner.
rules: [704.5m, 704.3]
claims: [sbe.aura-orphan]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Pacifism, attached_to: Hill Giant}]}
  bob: {battlefield: [{card: Hill Giant, damage: 3}, {card: Flight, attached_to: Hill Giant}]}
expect:
  players: {alice: {graveyard: [Pacifism]}, bob: {graveyard: [Hill Giant, Flight]}}
  sba_rounds: [{lethal-damage: [Hill Giant]}, {aura-falls: [Pacifism, Flight]}]
