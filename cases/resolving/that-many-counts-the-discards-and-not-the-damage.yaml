id: that-many-counts-the-discards-and-not-the-damage
title: Book Devourer deals 4 damage, and draws two cards for a hand of two
why: The number meant is that of the cards just discarded, although the trigger has an amount of damage too.
rules: [608.2c]
editions: {from: 2026}
players:
  alice: {battlefield: [Book Devourer], hand: [Forest, Island]}
  bob: {}
script:
  - attack: [Book Devourer]
  - advance: end_combat
    choices: [{may: true}]
expect:
  players: {alice: {hand: 2, graveyard: [Forest, Island]}, bob: {life: 16}}
