id: station-needs-another-creature-and-a-main-phase
title: Station is activated as a sorcery, and never by tapping itself
why: The Sweeper is a creature, but once the Bears are tapped nothing is left to pay with.
rules: [702.184a]
editions: {from: 2026}
start: {step: begin_combat}
players:
  alice: {battlefield: [{card: Wurmwall Sweeper, counters: {charge: 4}}, Grizzly Bears]}
  bob: {}
script:
  - {activate: Wurmwall Sweeper, illegal: true}
  - advance: main2
  - activate: Wurmwall Sweeper
  - resolve: all
  - {activate: Wurmwall Sweeper, illegal: true}
expect:
  objects: {Wurmwall Sweeper: {counters: {charge: 6}, tapped: false}}
