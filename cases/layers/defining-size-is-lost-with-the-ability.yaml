id: defining-size-is-lost-with-the-ability
title: Maro under Humility is a 1/1 with any hand
why: >-
  Humility takes the defining ability away and supplies a size in its place, so an empty hand does not kill
  Maro.
rules: [613.4b]
editions: {from: 2014}
players:
  alice:
    battlefield: [Humility, 4 Forest]
    hand: [Maro]
  bob: {}
script:
  - cast: Maro
  - resolve: all
expect:
  objects: {Maro: {zone: battlefield, pt: 1/1}}
  players: {alice: {hand: 0}}
