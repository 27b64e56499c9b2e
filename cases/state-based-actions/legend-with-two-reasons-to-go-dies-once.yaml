id: legend-with-two-reasons-to-go-dies-once
title: A legend with no toughness that is also not kept dies once, and Blood Artist triggers once
why: Both actions are part of one event with the same result.
rules: [704.3, 704.5f, 704.5j]
editions: {from: 2014}
start: {choices: [{keep: healthy}, {targets: [bob]}]}
players:
  alice:
    battlefield:
      - {card: "Isamaru, Hound of Konda", as: withered, counters: {-1/-1: 2}}
      - {card: "Isamaru, Hound of Konda", as: healthy}
      - Blood Artist
  bob: {}
script:
  - resolve: all
expect:
  objects: {withered: {zone: graveyard}}
  players: {alice: {life: 21}, bob: {life: 19}}
