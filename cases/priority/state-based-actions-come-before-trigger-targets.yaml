id: state-based-actions-come-before-trigger-targets
title: A creature that dies on arrival is in the graveyard when its own trigger picks a target
why: >-
  Under Night of Souls' Betrayal the Witness enters with no toughness and dies before its trigger goes on
  the stack. That trigger can therefore target the Witness's own card in the graveyard.
rules: [117.5, 603.3]
editions: {from: 2000}
players:
  alice: {battlefield: [Night of Souls' Betrayal, 3 Forest], hand: [Eternal Witness], graveyard: [Shock]}
  bob: {}
script:
  - cast: Eternal Witness
  - resolve: all
    choices: [{targets: [Eternal Witness]}, {may: true}]
expect:
  objects: {Eternal Witness: {zone: hand}, Shock: {zone: graveyard}}
