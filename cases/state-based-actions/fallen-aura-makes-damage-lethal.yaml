id: fallen-aura-makes-damage-lethal
title: A damaged creature dies one round after the illegal Aura that sustained it
why: >-
  Holy Strength still counts in the first round, in which it falls off. The second round finds a 2/2 with 2
  damage.
rules: [704.3, 704.5m, 704.5g]
claims: [faq.loop]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Black Knight, damage: 2}, {card: Holy Strength, attached_to: Black Knight}]}
  bob: {}
expect:
  objects: {Black Knight: {zone: graveyard}, Holy Strength: {zone: graveyard}}
  sba_rounds: [{aura-falls: [Holy Strength]}, {lethal-damage: [Black Knight]}]
