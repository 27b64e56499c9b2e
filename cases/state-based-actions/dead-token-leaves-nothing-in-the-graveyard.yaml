id: dead-token-leaves-nothing-in-the-graveyard
title: A token and a card die together, and only the card stays in the graveyard
why: The round after the deaths removes the token.
rules: [704.5d, 704.5g, 704.3]
claims: [sbe.token, faq.token]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {token: {name: Beast, types: [Creature], subtypes: [Beast], colors: [green], pt: 3/3}, damage: 3}
      - {card: Hill Giant, damage: 3}
  bob: {}
expect:
  objects: {Beast: {zone: gone}}
  players: {alice: {graveyard: [Hill Giant]}}
  sba_rounds: [{lethal-damage: [Beast, Hill Giant]}, {token-ceases: [Beast]}]
