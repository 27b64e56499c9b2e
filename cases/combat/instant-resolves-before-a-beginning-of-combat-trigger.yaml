id: instant-resolves-before-a-beginning-of-combat-trigger
title: Shock cast at the beginning of combat resolves before the trigger that would have saved its target
why: >-
  The trigger is on the stack before anyone gets priority, so any instant goes on top of it. The Bears are
  still 2/2 when Shock resolves.
rules: [507.2, 117.3a]
claims: [combat.beginning-triggers]
editions: {from: 2000}
players:
  alice: {battlefield: [Luminarch Aspirant, Grizzly Bears]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - advance: begin_combat
    choices: [{targets: [Grizzly Bears], source: Luminarch Aspirant}]
  - expect: {stack: [{ability: Luminarch Aspirant}], priority: alice}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
expect:
  step: begin_combat
  objects: {Grizzly Bears: {zone: graveyard}, Luminarch Aspirant: {counters: {}}}
