id: dying-token-triggers-before-it-ceases
title: A token's death triggers abilities although it never stays in the graveyard
why: >-
  The token does go to the graveyard. It ceases to exist one round later, by which time the ability has
  triggered.
rules: [704.5d, 111.7]
claims: [cr704.token-dies, sbe.token]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob:
    battlefield:
      - {token: {name: Soldier, types: [Creature], subtypes: [Soldier], colors: [white], pt: 1/1}}
      - Zulaport Cutthroat
script:
  - cast: Shock
    targets: [Soldier]
  - resolve: top
  - expect:
      objects: {Soldier: {zone: gone}}
      players: {bob: {graveyard: []}}
      stack: [{ability: Zulaport Cutthroat}]
      sba_rounds: [{lethal-damage: [Soldier]}, {token-ceases: [Soldier]}]
  - resolve: top
expect:
  players: {alice: {life: 19}, bob: {life: 21}}
