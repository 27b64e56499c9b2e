id: spell-cast-by-another-goes-to-its-owner
title: A spell cast from an opponent's graveyard is controlled by its caster and owned by the opponent
why: >-
  The caster draws the cards, and the card goes back to its owner.
rules: [112.2]
editions: {from: 2026}
cards:
  - name: Borrow Lore
    cost: '{U}'
    type: Sorcery
    text: You may cast target sorcery card from an opponent's graveyard without paying its mana cost.
players:
  alice:
    battlefield: [Island]
    hand: [Borrow Lore]
  bob:
    graveyard: [Divination]
script:
  - cast: Borrow Lore
    targets: [Divination]
  - resolve: all
    choices: [{may: true}]
expect:
  players: {alice: {hand: 2}, bob: {hand: 0, graveyard: [Divination]}}
