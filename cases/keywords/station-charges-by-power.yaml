id: station-charges-by-power
title: Station taps another creature for charge counters, and enough of them make a creature
why: >-
  Two counters are short of the symbol's four. With five it is a 2/2 flyer, and it could be charged again.
rules: [702.184a, 721.2, 721.2b, 721.4]
editions: {from: 2026}
players:
  alice: {battlefield: [Wurmwall Sweeper, Grizzly Bears, Hill Giant]}
  bob: {}
script:
  - {activate: Wurmwall Sweeper, choices: [{pick: [Grizzly Bears]}]}
  - resolve: all
  - expect: {objects: {Wurmwall Sweeper: {counters: {charge: 2}, types: [Artifact], lacks: [flying]}}}
  - {activate: Wurmwall Sweeper, choices: [{pick: [Hill Giant], optional: true}]}
  - resolve: all
expect:
  objects: {Wurmwall Sweeper: {counters: {charge: 5}, types: [Artifact, Creature], pt: 2/2, has: [flying]}}
