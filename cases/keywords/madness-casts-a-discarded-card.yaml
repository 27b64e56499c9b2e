id: madness-casts-a-discarded-card
title: A card discarded with madness waits in exile and is cast for its madness cost
why: The Temper is exiled as it is discarded, and one Mountain then pays for it.
rules: [702.35a, 702.35b]
editions: {from: 2026}
players:
  alice: {battlefield: [Wild Mongrel, Mountain], hand: [Fiery Temper]}
  bob: {}
script:
  - {activate: Wild Mongrel, choices: [{pick: [Fiery Temper], optional: true}]}
  - expect: {objects: {Fiery Temper: {zone: exile}}}
  - {resolve: top, choices: [{may: true}, {targets: [bob]}]}
  - resolve: top
expect:
  objects: {Fiery Temper: {zone: graveyard}, Mountain: {tapped: true}}
  players: {bob: {life: 17}}
