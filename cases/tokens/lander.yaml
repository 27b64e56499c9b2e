id: lander
title: A Lander token fetches a basic land tapped
why: >-
  It costs two mana and the token.
rules: [111.10u]
editions: {from: 2026}
players:
  alice:
    battlefield: [5 Forest]
    hand: [Galactic Wayfarer]
    library: [Island, Shock]
  bob: {}
script:
  - cast: Galactic Wayfarer
  - resolve: all
  - activate: {name: Lander}
  - resolve: all
    choices: [{pick: [Island]}]
expect:
  objects: {Island: {zone: battlefield, tapped: true}}
  count: [{token: true, is: 0}, {name: Forest, tapped: true, is: 5}]
