id: text-change-rewrites-granted-landwalk
title: Magical Hack on Goblin King makes it give islandwalk instead of mountainwalk
why: >-
  The land type within a landwalk keyword is changed in layer 3, before the ability is granted in layer 6.
rules: [613.1c, 612.2]
editions: {from: 2000}
players:
  alice: {battlefield: [Goblin King, Raging Goblin, Island], hand: [Magical Hack]}
  bob: {}
script:
  - {cast: Magical Hack, targets: [Goblin King]}
  - resolve: top
    choices: [{type: Mountain}, {type: Island}]
expect:
  objects: {Raging Goblin: {pt: 2/2, has: [islandwalk], lacks: [mountainwalk]}}
