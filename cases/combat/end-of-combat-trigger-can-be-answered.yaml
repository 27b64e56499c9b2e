id: end-of-combat-trigger-can-be-answered
title: Fog Elemental is returned to hand in response to its end-of-combat trigger
why: >-
  The trigger goes on the stack as the last step of combat begins, after the damage. Players then get
  priority before it resolves.
rules: [511.1, 511.2]
claims: [combat.end-triggers]
editions: {from: 2000}
players:
  alice: {battlefield: [Fog Elemental, Island], hand: [Unsummon]}
  bob: {}
script:
  - attack: [Fog Elemental]
  - advance: end_combat
  - expect: {stack: [{ability: Fog Elemental}], priority: alice, players: {bob: {life: 16}}}
  - {cast: Unsummon, targets: [Fog Elemental]}
  - resolve: all
expect:
  step: end_combat
  objects: {Fog Elemental: {zone: hand}}
