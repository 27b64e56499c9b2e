id: shield-does-not-save-a-dying-duplicate-legend
title: A regeneration shield does not save a legend that has lethal damage and is also not kept
why: >-
  Shatterstorm brings back the legend rule as it makes the damage lethal. The shield could replace the
  destruction, but the legend rule still puts the creature into the graveyard.
rules: [704.3, 704.5j]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - {card: "Isamaru, Hound of Konda", as: wounded, damage: 2}
      - {card: "Isamaru, Hound of Konda", as: spare}
      - Mirror Gallery
      - {card: Vulshok Morningstar, attached_to: wounded}
      - Plains
    mana: RRRR
    hand: [Death Ward, Shatterstorm]
  bob: {}
script:
  - {cast: Death Ward, targets: [wounded]}
  - resolve: top
  - cast: Shatterstorm
  - resolve: top
    choices: [{keep: spare}]
expect:
  objects: {wounded: {zone: graveyard}}
  players: {alice: {battlefield: [spare, Plains]}}
