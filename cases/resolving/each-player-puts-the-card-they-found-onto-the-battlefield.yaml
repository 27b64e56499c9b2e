id: each-player-puts-the-card-they-found-onto-the-battlefield
title: Field of Ruin gives each player the basic land they found, and the destroyed land stays destroyed
why: >-
  In "searches their library for a basic land card, puts it onto the battlefield", "it" is the card found,
  not the land that the sentence before destroyed.
rules: [608.2c]
editions: {from: 2026}
players:
  alice: {battlefield: [Field of Ruin, 2 Mountain], library: [Island]}
  bob: {battlefield: [Taiga], library: [Swamp]}
script:
  - {activate: Field of Ruin, ability: 2, targets: [Taiga]}
  - resolve: all
    choices:
      - {pick: [Island], by: alice}
      - {pick: [Swamp], by: bob}
expect:
  objects:
    Field of Ruin: {zone: graveyard}
    Taiga: {zone: graveyard}
    Island: {zone: battlefield, controller: alice}
    Swamp: {zone: battlefield, controller: bob}
