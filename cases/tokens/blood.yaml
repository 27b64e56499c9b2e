id: blood
title: A Blood token trades a card in hand for a new one
why: >-
  Its cost takes a mana, a discard and the token.
rules: [111.10g]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Voldaren Epicure, Forest]
  bob: {}
script:
  - cast: Voldaren Epicure
  - resolve: all
  - activate: Blood
    choices: [{pick: [Forest], optional: true}]
  - resolve: all
expect:
  players: {alice: {hand: [Plains], graveyard: [Forest], battlefield: 3}, bob: {life: 19}}
