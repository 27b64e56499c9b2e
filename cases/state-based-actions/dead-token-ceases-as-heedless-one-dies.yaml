id: dead-token-ceases-as-heedless-one-dies
title: An Insect token dies with Llanowar Elves and ceases to exist as Heedless One dies
why: >-
  The token reaches the graveyard in the first round. The second round removes it together with the shrunken
  Heedless One.
rules: [704.3, 704.5d, 704.5g]
claims: [sbe.elves-token]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - Llanowar Elves
      - Heedless One
      - {token: {name: Insect, types: [Creature], subtypes: [Insect], colors: [green], pt: 1/1}}
  bob: {battlefield: [Mountain, Forest], hand: [Simoon]}
script:
  - cast: Simoon
    targets: [alice]
  - resolve: top
expect:
  objects: {Insect: {zone: gone}}
  players: {alice: {graveyard: [Llanowar Elves, Heedless One]}}
  sba_rounds:
    - {lethal-damage: [Llanowar Elves, Insect]}
    - {lethal-damage: [Heedless One], token-ceases: [Insect]}
