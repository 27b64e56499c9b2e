id: fog-in-the-damage-step-prevents-nothing
title: Fog cast in the combat damage step comes after the damage
why: The step deals its damage before anyone gets priority, so there is nothing left to prevent.
rules: [510.2]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Forest], hand: [Fog]}
script:
  - attack: [Hill Giant]
  - advance: combat_damage
  - cast: Fog
  - advance: end_combat
expect:
  players: {bob: {life: 17, graveyard: [Fog]}}
