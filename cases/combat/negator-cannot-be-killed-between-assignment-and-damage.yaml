id: negator-cannot-be-killed-between-assignment-and-damage
title: Both Negators are dead and both triggers are waiting before Murder could be cast in the damage step
why: >-
  With no pause between assigning damage and dealing it, a player cannot have the Negator's damage without
  its drawback.
rules: [510.2, 510.3a]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Phyrexian Negator, as: attacker}, 6 Swamp], hand: [Murder]}
  bob: {battlefield: [{card: Phyrexian Negator, as: blocker}, 6 Island]}
script:
  - attack: [attacker]
  - block: {blocker: attacker}
  - advance: combat_damage
    choices: [{assign: {blocker: 5}, source: attacker, optional: true}]
expect:
  stack: [{ability: blocker}, {ability: attacker}]
  objects: {attacker: {zone: graveyard}, blocker: {zone: graveyard}}
