id: replaced-result-leaves-the-damage-whole
title: Ali from Cairo holds a player at 1 life, and lifelink still gains the full amount
why: All the damage is dealt. Only one of its results, the loss of life, is changed.
rules: [120.4c]
editions: {from: 2014}
players:
  alice: {battlefield: [Child of Night]}
  bob:
    life: 1
    battlefield: [Ali from Cairo]
script:
  - attack: [Child of Night]
  - advance: end_combat
expect:
  players: {alice: {life: 22}, bob: {life: 1}}
