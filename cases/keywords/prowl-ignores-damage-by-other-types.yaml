id: prowl-ignores-damage-by-other-types
title: Combat damage by a creature of another type does not open prowl
why: The Bears are neither Faerie nor Rogue, so the full cost is paid and no card is drawn.
rules: [702.76a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 4 Island], hand: [Latchkey Faerie]}
  bob: {}
script:
  - attack: [Grizzly Bears]
  - advance: main2
  - {cast: Latchkey Faerie, costs: [prowl], illegal: true}
  - cast: Latchkey Faerie
  - resolve: all
expect:
  players: {alice: {hand: 0}, bob: {life: 18}}
