id: entry-choice-is-made-before-entering
title: Voice of All has its protection from the moment it enters
why: The colour is chosen while the spell resolves, so the damage from Aether Flash is prevented.
rules: [614.12a, 614.1c, 607.2d]
editions: {from: 2000}
players:
  alice:
    battlefield: [4 Plains]
    hand: [Voice of All]
  bob: {battlefield: [Aether Flash]}
script:
  - cast: Voice of All
  - resolve: top
    choices: [{color: red}]
  - expect: {objects: {Voice of All: {has: [protection from red]}}, stack: [{ability: Aether Flash}]}
  - resolve: all
expect:
  objects: {Voice of All: {zone: battlefield, damage: 0}}
