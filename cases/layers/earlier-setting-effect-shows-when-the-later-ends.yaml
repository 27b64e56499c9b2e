id: earlier-setting-effect-shows-when-the-later-ends
title: When Scale Up ends, Kasmina's Transmutation makes the Bears 1/1 again
why: >-
  An overridden effect goes on existing. Values are worked out again from the printed card whenever an
  effect begins or ends.
rules: [613.4b, 613.5]
claims: [layers.recomputed]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, Plains, 2 Forest]
    hand: [Scale Up, Disenchant]
  bob: {battlefield: [{card: Kasmina's Transmutation, attached_to: Grizzly Bears}]}
script:
  - cast: Scale Up
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {pt: 6/4}}}
  - advance: upkeep
  - expect: {objects: {Grizzly Bears: {pt: 1/1, subtypes: [Bear]}}}
  - cast: Disenchant
    targets: [Kasmina's Transmutation]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 2/2}, Kasmina's Transmutation: {zone: graveyard}}
