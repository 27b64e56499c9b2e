id: end-of-combat-trigger-misses-a-removed-blocker
title: Kjeldoran Frostbeast destroys the creature still blocking it, but not one removed from combat
why: This trigger looks at who is blocking when it resolves.
rules: [511.2, 506.4]
claims: [combat.end-trigger-after-removal]
editions: {from: 2000}
players:
  alice: {battlefield: [Kjeldoran Frostbeast]}
  bob: {battlefield: [Wall of Wood, Giant Spider, Labyrinth of Skophos, 4 Forest]}
script:
  - attack: [Kjeldoran Frostbeast]
  - block: {Wall of Wood: Kjeldoran Frostbeast, Giant Spider: Kjeldoran Frostbeast}
  - {activate: Labyrinth of Skophos, ability: 2, targets: [Giant Spider]}
  - advance: main2
    choices: [{assign: {Wall of Wood: 2}, source: Kjeldoran Frostbeast, optional: true}]
expect:
  objects: {Wall of Wood: {zone: graveyard}, Giant Spider: {zone: battlefield}}
