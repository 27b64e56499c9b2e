id: division-is-announced-as-a-trigger-is-stacked
title: Inferno Titan's attack trigger divides its damage as it goes on the stack
why: Targets and division are chosen as for a spell, and each target gets at least 1.
rules: [603.3d, 601.2d]
editions: {from: 2014}
players:
  alice: {battlefield: [Inferno Titan]}
  bob: {battlefield: [Hill Giant, Giant Spider]}
script:
  - attack: [Inferno Titan]
    choices:
      - {targets: [Hill Giant, Giant Spider]}
      - {assign: {Hill Giant: 1, Giant Spider: 2}, refuse: [{Giant Spider: 3}]}
  - resolve: top
expect:
  objects: {Hill Giant: {damage: 1}, Giant Spider: {damage: 2}}
