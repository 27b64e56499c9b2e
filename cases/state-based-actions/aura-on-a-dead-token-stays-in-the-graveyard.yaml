id: aura-on-a-dead-token-stays-in-the-graveyard
title: An enchanted token's Aura goes to the graveyard as the token ceases to exist
why: Both follow from the token's death, one round later. The Aura is a card, so it remains.
rules: [704.5d, 704.5m]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {token: {name: Soldier, types: [Creature], subtypes: [Soldier], colors: [white], pt: 1/1}, damage: 3}
      - {card: Holy Strength, attached_to: Soldier}
  bob: {}
expect:
  objects: {Soldier: {zone: gone}}
  players: {alice: {graveyard: [Holy Strength]}}
  sba_rounds: [{lethal-damage: [Soldier]}, {token-ceases: [Soldier], aura-falls: [Holy Strength]}]
