id: evolve-checks-its-condition-again
title: Cloudfin Raptor does not evolve if it has outgrown the newcomer by then
why: Evolve has an intervening "if", which is checked again on resolution.
rules: [603.4]
editions: {from: 2014}
players:
  alice: {battlefield: [Cloudfin Raptor, 3 Forest], hand: [Grizzly Bears, Giant Growth]}
  bob: {}
script:
  - cast: Grizzly Bears
  - resolve: top
  - expect: {stack: [{ability: Cloudfin Raptor}]}
  - {cast: Giant Growth, targets: [Cloudfin Raptor]}
  - resolve: all
expect:
  objects: {Cloudfin Raptor: {counters: {}, pt: 3/4}}
