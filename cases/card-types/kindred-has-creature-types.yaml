id: kindred-has-creature-types
title: A kindred instant is a Goblin card and is cast as an instant
why: >-
  Tarfire goes to the graveyard, where it is a Goblin card and Shock is not.
rules: [308.2, 300.2b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, Swamp]
    hand: [Tarfire, Boggart Birth Rite]
    graveyard: [Shock]
  bob: {}
script:
  - cast: Tarfire
    targets: [bob]
  - resolve: all
  - cast: Boggart Birth Rite
    targets: [Shock]
    illegal: true
  - cast: Boggart Birth Rite
    targets: [Tarfire]
  - resolve: all
expect:
  objects: {Tarfire: {zone: hand}}
  players: {bob: {life: 18}}
