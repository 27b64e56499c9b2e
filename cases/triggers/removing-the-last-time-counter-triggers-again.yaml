id: removing-the-last-time-counter-triggers-again
title: Calciderm loses its last time counter to one trigger and is sacrificed to a second
why: Removing the counter is itself an event that triggers, so players get priority in between.
rules: [603.2, 702.63a]
editions: {from: 2014}
start: {step: end}
players:
  alice: {}
  bob: {battlefield: [{card: Calciderm, counters: {time: 1}}]}
script:
  - advance: upkeep
  - resolve: top
  - expect: {objects: {Calciderm: {zone: battlefield, counters: {}}}, stack: [{ability: Calciderm}]}
  - resolve: top
expect:
  objects: {Calciderm: {zone: graveyard}}
