id: end-of-combat-trigger-finds-a-removed-attacker
title: Fog Elemental is sacrificed at end of combat although it was removed from combat
why: The delayed trigger was set up by the attack and names that creature, in combat or not.
rules: [511.2, 603.7c, 506.4]
claims: [combat.end-trigger-after-removal]
editions: {from: 2000}
players:
  alice: {battlefield: [Fog Elemental, Labyrinth of Skophos, 4 Island]}
  bob: {}
script:
  - attack: [Fog Elemental]
  - resolve: all
  - {activate: Labyrinth of Skophos, ability: 2, targets: [Fog Elemental]}
  - resolve: all
  - expect: {objects: {Fog Elemental: {zone: battlefield, attacking: false}}}
  - advance: main2
expect:
  objects: {Fog Elemental: {zone: graveyard}}
  players: {bob: {life: 20}}
