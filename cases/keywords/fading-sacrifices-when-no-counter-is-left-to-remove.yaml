id: fading-sacrifices-when-no-counter-is-left-to-remove
title: A permanent with fading outlasts its last counter by a turn
why: The last counter goes in one upkeep. In the next there is none to remove, and it is sacrificed.
rules: [702.32a]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [{card: Blastoderm, counters: {fade: 1}}]}
  bob: {}
script:
  - {advance: draw, turn: 1}
  - expect: {objects: {Blastoderm: {zone: battlefield, counters: {}}}}
  - {advance: draw, turn: 3}
expect:
  objects: {Blastoderm: {zone: graveyard}}
