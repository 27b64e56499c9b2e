id: prowl-needs-combat-damage-by-a-shared-type
title: Prowl is open once a creature of a shared type has hit a player
why: >-
  Three lands pay only the prowl cost. It cannot be used before the Faerie's combat damage, and can after.
rules: [702.76a]
editions: {from: 2026}
players:
  alice: {battlefield: [Scryb Sprites, 3 Island], hand: [Latchkey Faerie]}
  bob: {}
script:
  - {cast: Latchkey Faerie, costs: [prowl], illegal: true}
  - attack: [Scryb Sprites]
  - advance: main2
  - {cast: Latchkey Faerie, costs: [prowl]}
  - resolve: all
expect:
  objects: {Latchkey Faerie: {zone: battlefield}}
  players: {alice: {hand: 1}, bob: {life: 19}}
