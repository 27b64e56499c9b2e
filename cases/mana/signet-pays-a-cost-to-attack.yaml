id: signet-pays-a-cost-to-attack
title: A land and a Signet pay for an attack through Ghostly Prison
why: Mana abilities can be activated while the costs to attack are paid, also those that cost mana.
rules: [508.1i, 605.3a]
editions: {from: 2014}
players:
  alice: {battlefield: [Forest, Izzet Signet, Grizzly Bears]}
  bob: {battlefield: [Ghostly Prison]}
script:
  - attack: [Grizzly Bears]
  - advance: end_combat
expect:
  objects: {Izzet Signet: {tapped: true}}
  players: {bob: {life: 18}}
