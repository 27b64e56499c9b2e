id: surveil-zero-is-no-surveil
title: Surveilling 0 triggers nothing, but surveilling an empty library does
why: >-
  With X as 0 there is no event. With X as 1 Alice has surveilled, although there is no card to look at.
rules: [701.25c, 701.25d]
editions: {from: 2026}
cards:
  - {name: Spyhole, cost: "{1}", type: Artifact, text: "{X}: Surveil X."}
players:
  alice: {battlefield: [Spyhole, Dimir Spybug, Island], library: []}
  bob: {}
script:
  - {activate: Spyhole, x: 0}
  - resolve: all
  - expect: {objects: {Dimir Spybug: {counters: {}}}}
  - {activate: Spyhole, x: 1}
  - resolve: all
expect:
  objects: {Dimir Spybug: {counters: {+1/+1: 1}}}
