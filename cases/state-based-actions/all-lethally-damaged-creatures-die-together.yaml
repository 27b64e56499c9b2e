id: all-lethally-damaged-creatures-die-together
title: Four creatures with lethal damage on two sides die in one round
why: One check takes every creature that qualifies, tapped or not and whoever controls it.
rules: [704.3, 704.5g]
claims: [faq.loop]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Grizzly Bears, damage: 2}, {card: Savannah Lions, damage: 1, tapped: true}]}
  bob: {battlefield: [{card: Hill Giant, damage: 3}, {card: Gray Ogre, damage: 2}]}
expect:
  objects:
    Grizzly Bears: {zone: graveyard}
    Savannah Lions: {zone: graveyard}
    Hill Giant: {zone: graveyard}
    Gray Ogre: {zone: graveyard}
  sba_rounds: [{lethal-damage: [Grizzly Bears, Savannah Lions, Hill Giant, Gray Ogre]}]
