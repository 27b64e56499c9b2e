id: legend-with-two-reasons-to-go-dies-once
title: A legend with no toughness that is also not kept dies once, and Blood Artist triggers once
why: Both actions have the same result, so the creature moves once and one death is seen.
rules: [704.5f]
editions: {from: 2014}
start: {choices: [{keep: healthy, optional: true}, {targets: [bob]}]}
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
