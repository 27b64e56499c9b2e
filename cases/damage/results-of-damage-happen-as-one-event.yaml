id: results-of-damage-happen-as-one-event
title: Ali from Cairo does not apply when lifelink makes up for the damage
why: >-
  Losing 3 and gaining 4 are one event, which takes the player from 2 to 3. Stopping at 1 and then gaining
  would give 5.
rules: [120.4c, 120.4d]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, Grizzly Bears]}
  bob:
    life: 2
    battlefield: [Ali from Cairo, Serra Angel, {card: Lifelink, attached_to: Serra Angel}]
script:
  - attack: [Hill Giant, Grizzly Bears]
  - block: {Serra Angel: Grizzly Bears}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 3}}
